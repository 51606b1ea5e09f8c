//! The file format of a saved run or a bot: a line with its version and checksum, then a line of JSON.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use flate2::bufread::MultiGzDecoder;
use flate2::{Crc, CrcWriter};
use serde::Serialize;

use crate::error::refuse;
use crate::{Error, Result};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub const DAMAGED: &str = "it is truncated or altered";

/// One sort of file.
pub struct FileFormat {
    /// The first word of such a file.
    pub magic: &'static str,
    /// The number of the format that this version writes.
    pub format: u32,
    /// What a message calls it.
    pub what: &'static str,
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::input(format!("{DAMAGED}: {cause}"))
}

/// A checksum that files hold, and which therefore must not change.
pub fn checksum_of(value: &impl Serialize) -> u32 {
    let mut crc = Crc::new();
    crc.update(&postcard::to_allocvec(value).expect("it is plain data"));
    crc.sum()
}

fn checksum(crc: &Crc) -> String {
    format!("crc32:{:08x}", crc.sum())
}

impl FileFormat {
    pub fn write(&self, out: &mut dyn Write, contents: &impl Serialize) -> io::Result<()> {
        // Written twice, since the checksum comes first and the text may be too large to hold.
        let mut summed = BufWriter::new(CrcWriter::new(io::sink()));
        serde_json::to_writer(&mut summed, contents)?;
        summed.flush()?;
        writeln!(out, "{} {} {}", self.magic, self.format, checksum(summed.get_ref().crc()))?;
        serde_json::to_writer(&mut *out, contents)?;
        writeln!(out)
    }

    /// Checks a file's header and checksum, and gives the format's number and the JSON.
    pub fn read(&self, file: impl Read) -> Result<(u32, Vec<u8>)> {
        let Self { magic, format: latest, what } = *self;
        let unreadable = |cause: io::Error| Error::input(cause.to_string());
        let mut file = BufReader::new(file);
        // Tallies of format 1 were never compressed, whatever their file was called.
        let mut file: Box<dyn BufRead> =
            match file.fill_buf().map_err(unreadable)?.starts_with(&GZIP_MAGIC) {
                true => Box::new(BufReader::new(MultiGzDecoder::new(file))),
                false => Box::new(file),
            };
        let (mut header, mut json) = (Vec::new(), Vec::new());
        (&mut file).take(100).read_until(b'\n', &mut header).map_err(unreadable)?;
        let header = String::from_utf8_lossy(&header);
        let header = header.trim_start_matches('\u{feff}');
        let mut words = header.split_whitespace();
        if words.next() != Some(magic) && !magic.starts_with(header) {
            refuse!("it is not {what}");
        }
        let format = match words.next().and_then(|format| format.parse::<u32>().ok()) {
            Some(known) if (1..=latest).contains(&known) => known,
            Some(newer) if newer > latest => {
                refuse!(
                    "it has the newer format {newer}, and this version reads {latest}; update the program"
                )
            }
            _ => refuse!("{DAMAGED}"),
        };
        file.read_to_end(&mut json).map_err(unreadable)?;
        let mut crc = Crc::new();
        crc.update(json.trim_ascii());
        if words.next() != Some(&checksum(&crc)) {
            refuse!("{DAMAGED}: its checksum does not match");
        }
        Ok((format, json))
    }
}
