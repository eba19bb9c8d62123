//! The second set of rules in a comparison.

use soroi::{Control, Rules};

use crate::{ApiError, Result, RulesSource, Settings};

/// The rules that `vs` names. Of the changes in `settings` they share the draws, the plays and a fair deal, so that both sides are played alike.
pub(super) fn other_rules(source: &RulesSource, settings: &Settings, control: &Control) -> Result<Rules> {
    let shared = Settings {
        draws: settings.draws,
        plays: settings.plays,
        fair: settings.fair,
        max_discards: settings.max_discards,
        discard_limits: settings.discard_limits.clone(),
        ..Settings::default()
    };
    let build = || Ok(shared.change(source.setup()?)?.build_with(control)?);
    build().map_err(|error: ApiError| error.at("vs"))
}
