//! Any bytes, as a rules file or as a board in CSV, are either refused or give games that end.
//!
//! Bytes with a form feed in them are a rules file, and after the form feed the sheet that it
//! names. That reaches `[columns]`, `[kinds]` and `[rents]`.

#![no_main]

use libfuzzer_sys::fuzz_target;
use simulate::games::classic::Classic;
use simulate::games::higher_card::HigherCard;
use simulate::games::monopoly::Monopoly;
use simulate::{Game, Result, Results, Settings};

const FORM_FEED: u8 = 0x0c;

fn play(game: Result<impl Game>) {
    if let Ok(game) = game {
        assert_eq!(Results::new(&game, game.tally(1, 0..2)).games(), 2);
    }
}

fn read(settings: Result<Settings>) {
    let Ok(settings) = settings else { return };
    play(HigherCard::new(&settings));
    // Short games leave the fuzzer's time for the reader.
    let short = settings.set("max_turns", 60);
    play(Monopoly::new(&short));
    play(Classic::new(&short));
}

fuzz_target!(|bytes: &[u8]| {
    if let Some(at) = bytes.iter().position(|&byte| byte == FORM_FEED) {
        let rules = [b"board = 'fuzz.csv'\n", &bytes[..at]].concat();
        let files = [("fuzz.toml", &rules[..]), ("fuzz.csv", &bytes[at + 1..])];
        read(Settings::from_files("fuzz.toml", files));
    } else {
        read(Settings::parse("fuzz.toml", bytes));
        read(Settings::parse("fuzz.csv", bytes));
    }
});
