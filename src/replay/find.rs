//! Finding a code in what chat and mail programs deliver: a link, a sentence, a quoted and wrapped
//! paragraph. A code states its own length, so all that is needed is where it starts.

use super::Replay;
use super::code::{self, COUNT_LENGTH, CodeError, MAX_CODE_LENGTH, PREFIX};

/// Ordinary words can start as a code does. Trying only so many keeps the search linear.
const MAX_TRIES: usize = 16;

pub(super) fn replay_in(text: &str) -> Result<Replay, CodeError> {
    if text.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let mut error = CodeError::Missing;
    let (mut rest, mut tries) = (text, 0);
    while let Some(start) = rest.find(char::from(PREFIX.as_bytes()[0])).filter(|_| tries < MAX_TRIES) {
        let mut chars = rest[start..].chars();
        rest = &rest[start + 1..];
        if take(&mut chars, PREFIX.len()).is_some_and(|prefix| prefix == PREFIX) {
            tries += 1;
            match read(chars) {
                Ok(replay) => return Ok(replay),
                Err(this) => error = error.max(this),
            }
        }
    }
    Err(error)
}

fn read(mut chars: std::str::Chars) -> Result<Replay, CodeError> {
    let length = take(&mut chars.clone(), COUNT_LENGTH).and_then(|start| code::length(&start));
    let text = length.and_then(|length| take(&mut chars, length)).ok_or(CodeError::Damaged)?;
    if chars.next().is_some_and(|next| next.is_ascii_alphanumeric()) {
        return Err(CodeError::Damaged);
    }
    code::decode(&text)
}

/// The next `count` characters of a code, passing over what wrapping and quoting put between them.
fn take(chars: &mut std::str::Chars, count: usize) -> Option<String> {
    const SOFT_HYPHEN: char = '\u{ad}';
    const ZERO_WIDTH_SPACE: char = '\u{200b}';
    let taken: String = chars
        .filter(|c| !c.is_whitespace() && !matches!(*c, '>' | '\\' | SOFT_HYPHEN | ZERO_WIDTH_SPACE))
        .take(count)
        .take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
        .collect();
    (taken.len() == count).then_some(taken)
}
