use proptest::prelude::*;
use simulate::games::monopoly::Monopoly;
use simulate::{Error, Settings};

use crate::support::cases;

const CLEAN: &str = r#"# House rules
players = ["Zoë", "李明", "O'Neil"]
salary = 3
parking_pot = true
board = [
  { kind = "go" },
  { name = "Café", colour = "light blue", price = 1000 },
  { kind = "chance" },
  { kind = "free parking" },
]
chance = [{ kind = "free property", colours = ["light blue"] }, { kind = "advance", space = "Café" }]
"#;

fn read(bytes: impl AsRef<[u8]>) -> Result<String, Error> {
    Ok(format!("{:?}", Monopoly::new(&Settings::parse("house.toml", bytes)?)?))
}

#[test]
fn a_file_as_people_save_it_means_the_same() {
    let clean = read(CLEAN).unwrap();
    let crlf = CLEAN.replace('\n', "\r\n");
    let utf16 =
        |text: &str, to: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{crlf}");
    let encodings = [
        marked.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&crlf, u16::to_le_bytes),
    ];
    for bytes in encodings {
        assert_eq!(read(bytes).unwrap(), clean);
    }
}

#[test]
fn a_file_as_people_type_it_means_the_same() {
    let clean = read(CLEAN).unwrap();
    let spellings = [
        ("salary = 3", "salary = $3"),
        ("salary = 3", "salary = \"3\""),
        ("salary = 3", "salary = \"$3\" # dollars"),
        ("salary = 3", "Salary\u{a0}=\t3.0"),
        ("1000", "\"$1,000\""),
        ("parking_pot = true", "parking-pot = Yes"),
        ("colour", "color"),
        ("colour = \"light blue\"", "colour = \"Light  Blue \""),
        ("[\"light blue\"]", "[LIGHT_BLUE]"),
        ("\"free parking\"", "“Free Parking”"),
        ("\"O'Neil\"", "O'Neil"),
        ("Zoë", "Zoe\u{308}"),
        ("space = \"Café\"", "space = 'CAFE\u{301}'"),
        ("space = \"Café\"", "space = 1"),
    ];
    for (plain, typed) in spellings {
        assert!(CLEAN.contains(plain));
        assert_eq!(read(CLEAN.replace(plain, typed)).unwrap(), clean, "{typed}");
    }
}

#[test]
fn a_file_changes_only_what_it_names_and_a_setting_overrides_it() {
    let load = |settings: Settings| format!("{:?}", Monopoly::new(&settings).unwrap());
    assert_eq!(read("").unwrap(), load(Settings::new()));
    assert_eq!(read("salary = 3").unwrap(), load(Settings::new().set("salary", 3)));
    assert_eq!(read("base = 'junior-europe'").unwrap(), load(Settings::preset("junior-europe")));
    assert_eq!(
        read("[board.\"Park Place\"]\nprice = 9").unwrap(),
        load(Settings::new().set("board.22.price", 9))
    );
    assert_eq!(
        load(Settings::parse("x", "salary = 9").unwrap().set("salary", 2)),
        load(Settings::new())
    );
}

#[test]
fn a_mistake_is_refused_with_its_file_line_and_cause() {
    let edits = [
        ("salary", "salry", "line 3: salry: unknown key; did you mean \"salary\"?"),
        ("salary = 3", "salary = 2.5", "line 3: salary: must be a whole number"),
        (
            "salary = 3",
            "salary = 3\nSalary = 4",
            "line 4: Salary: this is already set in house.toml, line 3",
        ),
        ("salary = 3", "salary 3", "line 3: cannot read `salary 3`"),
        (
            "salary = 3",
            "base = 'junoir'",
            "line 3: base: \"junoir\" is not a preset of monopoly; did you mean \"junior\"?",
        ),
        ("salary = 3", "game = 'classic'", "line 3: game: these are rules for \"classic\""),
        ("salary = 3", "cash = [1, 2]", "line 3: cash: 2 values for 3 seats"),
        ("salary = 3", "turn = 'Zoë'", "line 3: turn: this belongs to a game in progress"),
        ("李明", "zoë", "line 2: players: two players are called"),
        ("1000", "-1", "line 7: price: must be a whole number from 0"),
        ("price", "pirce", "line 7: pirce: unknown key; did you mean \"price\"?"),
        ("\"go\" }", "\"go\", price = 1 }", "line 6: price: unknown key in `board`"),
        ("\"go\"", "\"chance\"", "line 6: kind: the first space"),
        ("\"chance\"", "\"go to jail\"", "line 8: kind: the board has no jail"),
        ("\"free parking\"", "\"jail\"", "line 4: parking_pot: the board has no Free Parking"),
        ("  { kind = \"free parking\" },\n", "", "line 5: board: needs from 4 to 64 spaces"),
        (
            "[\"light blue\"]",
            "[\"light bleu\"]",
            "line 11: colours: \"light bleu\" is not a colour of the board; did you mean \"light blue\"?",
        ),
        (
            "space = \"Café\"",
            "space = \"Moon\"",
            "line 11: space: \"Moon\" is not a space of the board",
        ),
        (
            "\"advance\", space = \"Café\"",
            "\"get out of jail\"",
            "line 11: kind: the board has no jail",
        ),
        (
            "\"advance\", space = \"Café\"",
            "\"move\", steps = 1, copies = 64",
            "line 11: chance: has 65 cards; the most is 64",
        ),
        (
            "chance = [",
            "chance = [{ kind = 'token', player = 1 }] # [",
            "line 11: chance: needs a card that is not a token",
        ),
        ("chance = [", "# [", "line 5: board: does not fit the preset's cards"),
    ];
    for (right, wrong, message) in edits {
        let error = read(CLEAN.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("house.toml, {message}")), "{error}");
    }
}

#[test]
fn an_impossible_position_is_refused() {
    let cases = [
        (["owns = [1]", "owns = [1]"], "Burger Joint is owned twice"),
        (["owns = [0]", ""], "GO cannot be owned"),
        (["at = 'Chance'", ""], "several spaces have this name"),
        (["in_jail = true, at = 1", ""], "must be at the board's jail"),
        (
            ["cards = ['get out of jail']", "cards = ['get out of jail']"],
            "no \"get out of jail\" card left",
        ),
    ];
    for (seats, message) in cases {
        let error = read(crate::monopoly::position(&seats)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let error = read(crate::monopoly::position(&["", ""]) + "cash = 5").unwrap_err().to_string();
    assert!(error.contains("line 4: cash: a game in progress takes"), "{error}");
}

#[test]
fn other_encodings_and_huge_files_are_refused() {
    assert!(
        read(b"salary = 2\nplayers = ['Zo\xeb', 'B']")
            .unwrap_err()
            .to_string()
            .contains("line 2: this is not UTF-8")
    );
    assert!(read(" ".repeat((1 << 20) + 1)).unwrap_err().to_string().contains("at most 1 MiB"));
    for deep in ["a = ".to_owned() + &"[".repeat(100_000), "a.".repeat(100_000) + "a = 1"] {
        assert!(read(deep).is_err());
    }
}

#[test]
fn files_that_are_handed_over_may_name_each_other() {
    let load = |name, files: &[(&str, &str)]| {
        let settings = Settings::from_files(name, files.iter().copied())?;
        Ok::<_, Error>(format!("{:?}", Monopoly::new(&settings)?))
    };
    let files = [
        ("ours/house.toml", "base = '../base.toml'\nsalary = 3"),
        ("base.toml", "board = './b.csv'\njail_fee = 2\ncolumns.prix = 'price'"),
        ("b.csv", "position,prix\n7,4"),
    ];
    let whole = "salary = 3\njail_fee = 2\nboard.7.price = 4";
    assert_eq!(load("ours/house.toml", &files).unwrap(), read(whole).unwrap());

    let refusals: [(&[(&str, &str)], &str); 4] = [
        (&[("a.toml", "base = 'Cargo.toml'")], "line 1: base: Cargo.toml is not among the files"),
        (&[("b.toml", "")], "a.toml is not among the files that were given: b.toml"),
        (&[("a.toml", ""), ("./a.toml", "")], "two of the files"),
        (&[("a.toml", "base = 'b.toml'"), ("b.toml", "base = 'x/../a.toml'")], "in a loop"),
    ];
    for (files, message) in refusals {
        let error = load("a.toml", files).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

proptest! {
    #![proptest_config(cases(2_000))]

    #[test]
    fn a_damaged_file_is_read_or_refused_by_name(at in 0..CLEAN.len(), cut in 0..6_usize, junk in "[\\[\\]{}\"'“”=,#\\\\\n.$é0a -]{0,3}") {
        let bytes = [&CLEAN.as_bytes()[..at], junk.as_bytes(), &CLEAN.as_bytes()[(at + cut).min(CLEAN.len())..]].concat();
        if let Err(error) = read(bytes) {
            prop_assert!(error.to_string().starts_with("house.toml, line "), "{}", error);
        }
    }
}

#[test]
fn deep_nesting_is_refused_on_a_small_stack() {
    let nested = [
        "a = ".to_owned() + &"{ a = ".repeat(75) + "1" + &" }".repeat(75),
        format!("[{}a]", "a.".repeat(75)),
    ];
    let small = std::thread::Builder::new().stack_size(128 << 10);
    for error in small.spawn(|| nested.map(|text| read(text).unwrap_err())).unwrap().join().unwrap()
    {
        assert!(error.to_string().contains("nest at most 8 deep"), "{error}");
    }
}
