//! Reads text files as people really save them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::Error;

/// No file that Formwork reads from a user may be larger.
pub const MAX_TEXT_BYTES: u64 = 16 << 20;

/// Reads a file of at most 16 MiB with [`decode`].
pub fn read_text(path: &Path) -> Result<String, Error> {
    let file = File::open(path).map_err(|cause| Error::io("read", path, &cause))?;
    read_text_from(file, path, MAX_TEXT_BYTES)
}

/// The same for any source and limit. `name` is what messages call it.
pub fn read_text_from(source: impl Read, name: &Path, limit: u64) -> Result<String, Error> {
    // Enough for most files to be read in one call.
    let mut bytes = Vec::with_capacity(4096);
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|cause| Error::io("read", name, &cause))? as u64 > limit {
        let problem = format!("it is over {} MiB, the most that Formwork reads", limit >> 20);
        return Err(Error::format(name, problem));
    }
    decode(bytes).map_err(|problem| Error::format(name, problem))
}

/// UTF-8 or UTF-16, with or without a byte order mark. Every line of the result ends in `\n` alone.
pub fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let text = match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, ..] => {
            return Err("the file is UTF-32 or not text; save it as UTF-8".to_owned());
        }
        [0xFF, 0xFE, ..] | [_, 0, ..] => utf_16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, _, ..] => utf_16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.iter().filter(|&&byte| byte == b'\n').count() + 1;
            format!("line {line} is not UTF-8 (it may be Windows-1252); save the file as UTF-8")
        })?,
    };
    let text = text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    let text = text.ok().filter(|_| rest.is_empty());
    text.ok_or_else(|| "the file is damaged UTF-16, or not text; save it as UTF-8".to_owned())
}
