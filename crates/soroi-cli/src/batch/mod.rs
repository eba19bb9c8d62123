//! `--file`: an answer for each line, written as the lines come.

mod holds;
mod judge;
mod spelling;
mod split_pot;

use std::cell::RefCell;
use std::io::{self, Read};
use std::path::Path;

use soroi::message::say;
use soroi::{Rules, Strength};
use soroi_api::files::{Choices, HandFile, Line};

use crate::failure::{Failure, Result};
use crate::flags::Format;
use crate::input;
use crate::session::Session;
use crate::view::Align::{Left, Right};
use crate::view::Stream;
pub use holds::{advice, grades};
use judge::Strengths;
use spelling::Spelling;

/// Room for the numbers of a million lines.
const NUMBER_WIDTH: usize = 6;

type Open<'a, 'out> = fn(FlushFirst<'a, 'out>, &Rules, &Choices) -> soroi_api::Result<HandFile<'a>>;

pub fn hands(path: &Path, rules: &Rules, session: &Session) -> Result {
    if rules.low_half().is_some() && session.format != Format::Json {
        return split_pot::hands(path, rules, session);
    }
    let (words, spelling) = (session.words, Spelling::new(rules, session.lang()));
    let columns = [
        (say!(words.lang, "Line", "行"), Right, NUMBER_WIDTH),
        (say!(words.lang, "Cards", "カード"), Left, Stream::cards_width(rules)),
        (words.hand(), Left, 0),
    ];
    let stream = RefCell::new(match session.format {
        Format::Csv => Stream::csv(session, &["line", "given", "hand", "name", "strength"]),
        _ => Stream::new(session, &columns),
    });
    let (mut text, mut digits, mut judge) = (String::new(), itoa::Buffer::new(), Strengths::new(rules));
    for_each_line(path, rules, session, &stream, HandFile::hands, |line, stream| {
        let own = line.hands().next().unwrap_or_default();
        text.clear();
        if session.format == Format::Json {
            spelling.hand_line(&mut text, line.number(), &rules.evaluate_with_board(own, line.board())?);
            return Ok(stream.line(&text)?);
        }
        let strength = judge.strength(own, line.board())?;
        let kind = &rules.kinds()[strength.kind_index()];
        let (number, name) = (digits.format(line.number()), kind.name(words.lang));
        spelling.given(&mut text, line);
        Ok(match session.format {
            Format::Csv => {
                stream.row(&[number, &text, kind.id(), name, itoa::Buffer::new().format(strength.to_u128())])
            }
            _ => stream.row(&[number, &text, name]),
        }?)
    })
}

pub fn showdowns(path: &Path, rules: &Rules, session: &Session) -> Result {
    if rules.low_half().is_some() && session.format != Format::Json {
        return split_pot::showdowns(path, rules, session);
    }
    let (words, spelling) = (session.words, Spelling::new(rules, session.lang()));
    let columns = [
        (say!(words.lang, "Line", "行"), Right, NUMBER_WIDTH),
        (say!(words.lang, "Winner", "勝者"), Left, 0),
        (say!(words.lang, "Winning hand", "役"), Left, Stream::names_width(rules, words.lang)),
        (say!(words.lang, "Cards", "カード"), Left, 0),
    ];
    let stream = RefCell::new(match session.format {
        Format::Csv => Stream::csv(session, &["line", "winners", "hand", "name", "given"]),
        _ => Stream::new(session, &columns),
    });
    // Tables count players from 1, and data counts seats from 0.
    let first_seat = usize::from(session.format != Format::Csv);
    let (mut text, mut winners, mut digits) = (String::new(), String::new(), itoa::Buffer::new());
    let (mut judge, mut strengths) = (Strengths::new(rules), Vec::new());
    for_each_line(path, rules, session, &stream, HandFile::showdowns, |line, stream| {
        text.clear();
        if session.format == Format::Json {
            let showdown = rules.showdown(&line.hands().collect::<Vec<_>>(), line.board())?;
            spelling.showdown_line(&mut text, line, &showdown);
            return Ok(stream.line(&text)?);
        }
        strengths.clear();
        for own in line.hands() {
            strengths.push(judge.strength(own, line.board())?);
        }
        let best = strengths.iter().copied().fold(strengths[0], Strength::max);
        winners.clear();
        for (seat, _) in line.seats().zip(&strengths).filter(|&(_, &strength)| strength == best) {
            winners.extend([digits.format(first_seat + seat), " "]);
        }
        let kind = &rules.kinds()[best.kind_index()];
        let (number, name, winners) = (digits.format(line.number()), kind.name(words.lang), winners.trim_end());
        spelling.given(&mut text, line);
        Ok(match session.format {
            Format::Csv => stream.row(&[number, winners, kind.id(), name, &text]),
            _ => stream.row(&[number, winners, name, &text]),
        }?)
    })
}

fn for_each_line<'a, 'out>(
    path: &Path,
    rules: &Rules,
    session: &Session,
    stream: &'a RefCell<Stream<'out>>,
    open: Open<'a, 'out>,
    mut answer: impl FnMut(&Line, &mut Stream<'_>) -> Result,
) -> Result {
    session.keep_safe(path)?;
    let lang = session.lang();
    let reader = FlushFirst { reader: input::open(path, lang)?, stream };
    let read_all = || {
        let mut file = open(reader, rules, &session.choices(&session.columns())?)?;
        loop {
            let answered = file.next_line().map_err(Failure::from).and_then(|line| {
                let Some(line) = line else { return Ok(false) };
                let in_line = |failure: Failure| failure.reworded(|error| error.at_line(line.number()));
                answer(line, &mut stream.borrow_mut()).map_err(in_line).map(|()| true)
            });
            // The answer is still in the buffer, so the note comes out before it.
            input::tell(path, file.take_note(lang), lang);
            if !answered? {
                return Ok(());
            }
        }
    };
    let outcome: Result = read_all();
    stream.borrow_mut().flush()?;
    outcome.map_err(|failure| failure.reworded(|error| error.at(input::shown(path, lang))))
}

/// Sends the answers so far before it waits for more input, so that a program can talk to us through pipes.
struct FlushFirst<'a, 'out> {
    reader: Box<dyn Read>,
    stream: &'a RefCell<Stream<'out>>,
}

impl Read for FlushFirst<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.borrow_mut().flush()?;
        self.reader.read(buffer)
    }
}
