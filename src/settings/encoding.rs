//! The text of a file, however an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::Result;
use crate::error::refuse;

/// Decodes UTF-8 or UTF-16, and makes every line end in `\n`.
///
/// Older encodings are refused: nothing tells them apart, and a wrong guess would garble names.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, garbled) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_bad = |c: char| c == '\0' || garbled && c == char::REPLACEMENT_CHARACTER;
    if let Some(line) = text.lines().position(|line| line.contains(is_bad)) {
        refuse!(
            "{name}, line {}: this is not UTF-8 or UTF-16 text; save the file as UTF-8",
            line + 1
        );
    }
    Ok(text)
}
