//! The text of a file, however an editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::refuse;
use crate::text::excerpt;
use crate::{Error, Mistake, Remedy, Result};

pub const BOARD_ENCODING: &str = "board_encoding";

/// The encoding with one of the web's labels, such as `windows-1252`.
pub fn labelled(label: &str) -> Result<&'static Encoding> {
    match Encoding::for_label_no_replacement(label.as_bytes()) {
        Some(encoding) => Ok(encoding),
        None => refuse!("there is no encoding \"{}\"; windows-1252 is a usual one", excerpt(label)),
    }
}

/// Refuses a file whose first bytes show that it is not plain text, whatever its name is.
pub fn check_is_text(name: &str, bytes: &[u8]) -> Result<()> {
    const OFFICE: &str = "a spreadsheet or a document in its program's own format";
    const FORMATS: [(&[u8], &str); 5] = [
        // Zip holds .xlsx, .ods, .numbers and .docx. The next is for .xls and .doc.
        (b"PK\x03\x04", OFFICE),
        (b"\xd0\xcf\x11\xe0", OFFICE),
        (b"{\\rtf", "rich text (RTF)"),
        (b"%PDF-", "a PDF"),
        (b"\x1f\x8b", "compressed with gzip"),
    ];
    match FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some((_, format)) => {
            refuse!("{name}: this is {format}; save a board as CSV, and rules as plain text")
        }
        None => Ok(()),
    }
}

/// Decodes UTF-8, UTF-16 or the `given` encoding, and makes every line end in `\n`.
///
/// An older encoding must be given, because it cannot be detected, and a wrong guess would garble
/// names. For a sheet, `named_in` is the rules file in which the encoding can be given.
pub fn decode(
    name: &str,
    bytes: &[u8],
    given: Option<&'static Encoding>,
    named_in: Option<&str>,
) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match (given, bytes) {
        (Some(given), _) => (given, 0),
        (_, [1..=127, 0, ..]) => (UTF_16LE, 0),
        (_, [0, 1..=127, ..]) => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    if encoding.is_ascii_compatible()
        && encoding != UTF_8
        && !bytes.is_ascii()
        && str::from_utf8(bytes).is_ok()
    {
        let label = encoding.name();
        let fix = match named_in {
            Some(file) => format!("write {BOARD_ENCODING} = \"utf-8\" in {file}"),
            None => format!(
                "give no encoding, and if a sheet needs one, \
                 write {BOARD_ENCODING} = \"{label}\" in the rules file that names the sheet"
            ),
        };
        refuse!("{name}: this is UTF-8 text, which {label} would garble; {fix}");
    }
    let (text, garbled) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let is_bad = |c: char| c == '\0' || garbled && c == char::REPLACEMENT_CHARACTER;
    if let Some(line) = text.lines().position(|line| line.contains(is_bad)) {
        let fix = match named_in {
            Some(file) => format!(" in {file}, as in {BOARD_ENCODING} = \"windows-1252\""),
            None => ", such as windows-1252".to_owned(),
        };
        let expected = given.map_or("UTF-8 or UTF-16", |_| encoding.name());
        let mut mistake = Mistake::of_file(name, format!("this is not {expected} text"));
        mistake.row = Some(line as u64 + 1);
        mistake.wording[0] = format!("{name}, line {}: ", line + 1);
        let key = named_in.map_or("encoding", |_| BOARD_ENCODING).to_owned();
        mistake
            .remedy(Remedy::Set(key), format!("save the file as UTF-8, or give its encoding{fix}"));
        return Err(Error::Input(vec![mistake]));
    }
    Ok(text)
}
