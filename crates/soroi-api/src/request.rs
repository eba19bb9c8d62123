use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use soroi::message::say;
use soroi::{Control, ErrorCode, Lang, Rules};

use crate::error::refusal;
use crate::settings::object;
use crate::text::{printable, quote, unknown};
use crate::{Result, Settings, limits, loose};

/// The typed request of one command.
pub trait Command: Default + Serialize + DeserializeOwned {
    /// The command's name, as in `soroi odds` and `POST /api/odds`.
    const NAME: &'static str;
    /// The preset that it plays by when a request names no rules.
    const PRESET: &'static str = "standard";
    /// Whether its answer covers both halves of a split pot, and not just the high one.
    const SHOWS_BOTH_HALVES: bool = false;

    /// Its answer.
    type Report: Serialize + DeserializeOwned;

    /// Answers under rules that are already built.
    fn run(&self, rules: &Rules, lang: Lang, control: &Control) -> Result<Self::Report>;

    /// Whether this request's answer covers both halves of a split pot.
    fn shows_both_halves(&self, _: &Rules) -> bool {
        Self::SHOWS_BOTH_HALVES
    }

    /// As [`run`](Self::run), where `settings` made the rules. Rules set beside them then get the same draws.
    fn run_with(&self, rules: &Rules, settings: &Settings, control: &Control) -> Result<Self::Report> {
        self.run(rules, settings.lang, control)
    }

    /// Builds the rules that the settings ask for, and answers under them.
    fn answer(&self, settings: &Settings, control: &Control) -> Result<Self::Report> {
        let control = settings.control(control);
        self.run_with(&settings.setup(Self::PRESET)?.build_with(&control)?, settings, &control)
    }
}

/// A JSON request, read into the part that all commands share and the command's own.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Request<C> {
    /// The rules, changes to them, and how to answer.
    pub settings: Settings,
    /// The command's own fields.
    pub command: C,
}

impl<C: Command> Request<C> {
    /// Reads a JSON object. Names may be in snake or kebab case, and null is the same as absent.
    ///
    /// # Errors
    /// The text is too long or is no JSON object, or a field is unknown or of the wrong form.
    pub fn from_json(json: &str) -> Result<Self> {
        let given = object_in(json)?;
        let lang = given.get("lang").and_then(|lang| loose::language(lang).ok()).unwrap_or_default();
        Self::from_fields(given).map_err(|error| error.in_lang(lang))
    }

    fn from_fields(given: Map<String, Value>) -> Result<Self> {
        let (settings, own) = take_settings(given, C::NAME, &object(&C::default()))?;
        Ok(Self { settings, command: read(own)? })
    }

    /// Builds the rules that the request asks for.
    pub fn rules(&self, control: &Control) -> Result<Rules> {
        let build =
            || -> Result<Rules> { Ok(self.settings.setup(C::PRESET)?.build_with(&self.settings.control(control))?) };
        build().map_err(|error| error.in_lang(self.settings.lang))
    }

    /// Builds the rules and answers under them.
    pub fn answer(&self, control: &Control) -> Result<C::Report> {
        self.command.answer(&self.settings, control).map_err(|error| error.in_lang(self.settings.lang))
    }
}

/// Parts the fields that all commands share from a command's own.
fn take_settings(
    given: Map<String, Value>,
    command: &str,
    own_names: &Map<String, Value>,
) -> Result<(Settings, Map<String, Value>)> {
    let shared_names = object(&Settings::default());
    let (mut shared, mut own) = (Map::new(), Map::new());
    for (written, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
        let name = match written.replace('-', "_") {
            name if name == "max_discards" && loose::is_list(&value) => "discard_limits".to_owned(),
            name => name,
        };
        let part = if own_names.contains_key(&name) {
            &mut own
        } else if shared_names.contains_key(&name) {
            &mut shared
        } else {
            let known: Vec<&str> = own_names.keys().chain(shared_names.keys()).map(String::as_str).collect();
            let cause = unknown(say!("field", "項目"), &written, &known);
            return Err(refusal(ErrorCode::BadRequest, cause).at(command));
        };
        if part.insert(name, value).is_some() {
            let field = quote(&written);
            let cause = say!("the field {field} is given twice", "項目 {field} が2回指定されています");
            return Err(refusal(ErrorCode::BadRequest, cause));
        }
    }
    Ok((read(shared)?, own))
}

/// Reads fields into a type, with an error that names the one at fault.
fn read<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T> {
    serde_path_to_error::deserialize(fields).map_err(|error| {
        let (path, cause) = (printable(&error.path().to_string()), error.inner().to_string());
        let (english, japanese) =
            cause.split_once(loose::THEN_JAPANESE).unwrap_or((&cause, "この項目に使えない形です"));
        let [english, japanese] =
            [english, japanese].map(|text| printable(&text.chars().take(600).collect::<String>()));
        refusal(ErrorCode::BadValue, say!("{english}", "{japanese}")).at(path)
    })
}

pub(crate) fn object_in(json: &str) -> Result<Map<String, Value>> {
    if json.len() > limits::REQUEST_BYTES {
        let limit = limits::REQUEST_BYTES;
        return Err(refusal(
            ErrorCode::PastLimit,
            say!(
                "the request is larger than the limit of {limit} bytes",
                "リクエストが上限の{limit}バイトを超えています"
            ),
        ));
    }
    let json = json.trim_start_matches('\u{feff}');
    if json.trim().is_empty() {
        return Ok(Map::new());
    }
    let cause = match serde_json::from_str(json) {
        Ok(Value::Object(fields)) => return Ok(fields),
        Ok(_) => {
            let json = quote(json);
            say!(
                "a request is a JSON object, not {json}",
                "リクエストは {json} ではなく、JSON のオブジェクトにしてください"
            )
        }
        Err(error) => say!("the request is not JSON: {error}", "リクエストが JSON として読めません: {error}"),
    };
    Err(refusal(ErrorCode::BadRequest, cause))
}
