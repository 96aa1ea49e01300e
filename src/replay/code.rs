//! A replay as a short, URL-safe code. `docs/replay-format.md` describes the bytes.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use super::{Replay, Turn};
use crate::rules::{Board, Choice, MAX_STEPS, Named, Setup, Size};

const VERSION: u8 = 1;
pub(super) const PREFIX: &str = "Sk";
/// Chat programs cut a `-` or `_` off the end of a link, so a code ends in a letter.
const SUFFIX: &str = "z";
/// The byte count comes first, in three bytes, which are this many characters.
pub(super) const COUNT_LENGTH: usize = 4;

/// In characters, for a code or for the text that holds one: room for six million turns.
pub const MAX_CODE_LENGTH: usize = 8_000_000;

/// From the least to the most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CodeError {
    Missing,
    Damaged,
    TooLong,
    Newer,
}

/// CRC-32, as zip and PNG use it.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

impl Replay {
    pub fn code(&self) -> String {
        let (choice, size) = (self.setup.choice(), self.setup.size());
        let options =
            choice.pace.place() | usize::from(choice.board == Board::Fit) << 2 | choice.maze.place() << 3;
        let mut bytes =
            vec![0, 0, 0, VERSION, choice.mode.place() as u8, options as u8, size.width(), size.height()];
        write_number(&mut bytes, self.setup.seed());
        write_number(&mut bytes, self.steps.into());
        for turns in &self.turns[..players(self.setup)] {
            write_number(&mut bytes, turns.len() as u64);
            let mut last = 0;
            for turn in turns {
                write_number(&mut bytes, u64::from(turn.step - last) << 1 | u64::from(turn.clockwise));
                last = turn.step;
            }
        }
        let count = bytes.len() as u32 + 4;
        bytes[..3].copy_from_slice(&count.to_be_bytes()[1..]);
        bytes.extend(checksum(&bytes).to_be_bytes());
        [PREFIX, &Base64::encode_string(&bytes), SUFFIX].concat()
    }
}

/// How many characters follow the prefix, given the first [`COUNT_LENGTH`] of them.
pub(super) fn length(start: &str) -> Option<usize> {
    let [high, middle, low] = Base64::decode_vec(start).ok()?[..] else { return None };
    Some((u32::from_be_bytes([0, high, middle, low]) as usize * 4).div_ceil(3) + SUFFIX.len())
}

/// Reads the characters that follow the prefix.
pub(super) fn decode(text: &str) -> Result<Replay, CodeError> {
    let bytes = text.strip_suffix(SUFFIX).and_then(|text| Base64::decode_vec(text).ok());
    let (checked, sum) = bytes.as_deref().and_then(<[u8]>::split_last_chunk).ok_or(CodeError::Damaged)?;
    if checksum(checked) != u32::from_be_bytes(*sum) {
        return Err(CodeError::Damaged);
    }
    match checked {
        [_, _, _, VERSION, body @ ..] => match read_replay(body) {
            Some(replay) if replay.steps > MAX_STEPS => Err(CodeError::TooLong),
            replay => replay.ok_or(CodeError::Damaged),
        },
        [_, _, _, version, ..] if *version > VERSION => Err(CodeError::Newer),
        _ => Err(CodeError::Damaged),
    }
}

fn read_replay(bytes: &[u8]) -> Option<Replay> {
    fn listed<T: Named>(place: u8) -> Option<T> {
        T::ALL.get(usize::from(place)).map(|(value, _)| *value)
    }
    let (&[mode, options, width, height], mut bytes) = bytes.split_first_chunk()?;
    let size = Size::new(width, height)?;
    let board = if options & 4 == 0 { Board::Sized(size) } else { Board::Fit };
    let choice =
        Choice { mode: listed(mode)?, maze: listed(options >> 3)?, board, pace: listed(options & 3)? };
    let setup = Setup::new(choice, size, read_number(&mut bytes)?)?;
    let steps = u32::try_from(read_number(&mut bytes)?).unwrap_or(u32::MAX);
    let mut replay = Replay { setup, steps, turns: Default::default() };
    for turns in &mut replay.turns[..players(setup)] {
        let mut step: u32 = 0;
        for _ in 0..read_number(&mut bytes)? {
            let number = read_number(&mut bytes)?;
            step = step.checked_add(u32::try_from(number >> 1).ok()?)?;
            turns.push(Turn { step, clockwise: number & 1 == 1 });
        }
    }
    bytes.is_empty().then_some(replay)
}

fn players(setup: Setup) -> usize {
    if setup.rules().solo() { 1 } else { 2 }
}

fn write_number(bytes: &mut Vec<u8>, number: u64) {
    bytes.extend(unsigned_varint::encode::u64(number, &mut Default::default()));
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let (number, rest) = unsigned_varint::decode::u64(bytes).ok()?;
    // The crate drops what a tenth byte holds beyond 64 bits.
    let whole = bytes.len() - rest.len() < 10 || bytes[9] == 1;
    *bytes = rest;
    whole.then_some(number)
}
