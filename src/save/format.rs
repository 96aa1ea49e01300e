//! Saved data as lines of text. `docs/saved-data.md` describes them.
//!
//! Each line carries its own checksum, so damage costs only the lines that it touches.

use std::fmt::Write;

use super::{Entry, Settings, Table};
use crate::replay::checksum;
use crate::rules::{Board, Choice, Day, Named};

const VERSION: u32 = 1;

/// What could be read from one stored text.
#[derive(Debug, Default)]
pub struct Contents {
    pub settings: Option<Settings>,
    pub entries: Vec<Entry>,
    pub damaged: bool,
}

/// The text comes from a later version of the game.
pub struct Newer;

pub fn write(settings: Option<&Settings>, entries: &[Entry]) -> String {
    let mut text = String::new();
    let mut line = |fields: String| {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{fields} {:08x}", checksum(fields.as_bytes()));
    };
    line(format!("lcd-snake {VERSION} {}", usize::from(settings.is_some()) + entries.len()));
    if let Some(Settings { choice, palette, sound, vibration, pad }) = settings {
        let others = [palette.name(), sound.name(), vibration.name(), pad.name()].join(" ");
        line(format!("settings {} {others}", write_choice(*choice)));
    }
    for Entry { id, table, score, length, steps, date, code } in entries {
        let table = match table {
            Table::Of(choice) => format!("run {}", write_choice(*choice)),
            Table::Daily(day) => format!("daily {}", day.0),
        };
        line(format!("{table} {id} {score} {length} {steps} {} {}", date.0, code.as_deref().unwrap_or("-")));
    }
    text
}

pub fn read(text: &str) -> Result<Contents, Newer> {
    let mut contents = Contents::default();
    let mut promised = None;
    // Some editors put a byte order mark in front of what they save.
    for line in text
        .strip_prefix('\u{feff}')
        .unwrap_or(text)
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty())
    {
        let fields: Vec<&str> = checked(line).unwrap_or_default().split(' ').collect();
        match fields[..] {
            ["lcd-snake", version, ..] if version.parse().is_ok_and(|version: u32| version > VERSION) => {
                return Err(Newer);
            }
            ["lcd-snake", _, count] => promised = count.parse().ok(),
            ["settings", ref fields @ ..] => contents.settings = read_settings(fields),
            _ => match read_entry(&fields) {
                Some(entry) => contents.entries.push(entry),
                None => contents.damaged = true,
            },
        }
    }
    contents.damaged |= promised != Some(usize::from(contents.settings.is_some()) + contents.entries.len());
    Ok(contents)
}

/// A line without its checksum, if that is right.
fn checked(line: &str) -> Option<&str> {
    let (fields, sum) = line.rsplit_once(' ')?;
    (u32::from_str_radix(sum, 16).ok()? == checksum(fields.as_bytes())).then_some(fields)
}

fn write_choice(Choice { mode, maze, board, pace }: Choice) -> String {
    format!("{} {} {board} {}", mode.name(), maze.name(), pace.name())
}

fn read_choice<'a>(fields: &'a [&'a str]) -> Option<(Choice, &'a [&'a str])> {
    let [mode, maze, board, pace, rest @ ..] = fields else { return None };
    let (mode, maze, pace) = (Named::named(mode)?, Named::named(maze)?, Named::named(pace)?);
    Some((Choice { mode, maze, board: Board::named(board)?, pace }, rest))
}

fn read_settings(fields: &[&str]) -> Option<Settings> {
    let (choice, [palette, sound, vibration, pad]) = read_choice(fields)? else { return None };
    let (sound, vibration, pad) = (bool::named(sound)?, bool::named(vibration)?, bool::named(pad)?);
    Some(Settings { choice, palette: Named::named(palette)?, sound, vibration, pad })
}

fn read_entry(fields: &[&str]) -> Option<Entry> {
    let (table, rest) = match fields {
        ["run", rest @ ..] => read_choice(rest).map(|(choice, rest)| (Table::Of(choice), rest))?,
        ["daily", day, rest @ ..] => (Table::Daily(Day(day.parse().ok()?)), rest),
        _ => return None,
    };
    let [id, score, length, steps, date, code] = *rest else { return None };
    let [score, length, steps, date] = [score, length, steps, date].map(|number| number.parse().ok());
    let (score, length, steps, date) = (score?, length?, steps?, Day(date?));
    Some(Entry {
        id: id.parse().ok()?,
        table,
        score,
        length,
        steps,
        date,
        code: (code != "-").then(|| code.into()),
    })
}
