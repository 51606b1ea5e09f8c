//! Input is read as it was meant, or else refused or warned of. It is never misread quietly.

use super::{Folder, number, records};

fn table(folder: &Folder, line: &str) -> String {
    folder.ok(&format!("{line} --games 50 --seed 1 --out -"))
}

#[test]
fn ways_of_saying_one_thing_give_one_table() {
    let folder = Folder::new();
    folder.write("list.toml", "players = 2\ncash = [$1,500, $1,500]");
    folder.write("pounds.toml", "cash = £1,500\nsalary = 0xc8");
    folder.write("rupees.toml", "cash = \"₹1500\"");
    folder.write("old.toml", b"players = ['Zo\xeb', 'Al']");
    let alike = [
        ("classic --cash 1,500", "classic"),
        ("classic --rules list.toml", "classic --players 2"),
        ("classic --rules pounds.toml", "classic"),
        ("classic --rules rupees.toml", "classic"),
        ("sweep classic --vary cash=1,500,2,000", "sweep classic --vary cash=1500,2000"),
        ("classic --players 2 --cash 100,200", "classic --players 2 --cash '100, 200'"),
        ("classic --set board.Boardwalk.colour=darkblue", "classic"),
        ("classic --set board.Boardwalk.colour=DarkBlue", "classic"),
        ("monopoly --set board.Boardwalk.colour=dark_blue", "monopoly"),
        ("monopoly --rules old.toml --encoding windows-1252", "monopoly --players Zoë,Al"),
        ("compare --vs salary=3 monopoly", "compare monopoly --vs salary=3"),
        ("sweep --vary salary=1,3 monopoly", "sweep monopoly --vary salary=1,3"),
    ];
    for (typed, plain) in alike {
        assert_eq!(table(&folder, typed), table(&folder, plain), "{typed}");
    }
}

#[test]
fn what_could_mean_two_things_is_refused() {
    let folder = Folder::new();
    folder.write("junior", "salary = 3");
    folder.write("old.toml", b"players = ['Zo\xeb', 'Al']");
    folder.write("rules.json", "{\"salary\": 3}");
    folder.write("rules.yaml", "salary: 3");
    folder.write("typo.toml", "cash = $3 ]");
    let refusals = [
        ("classic --players 2 --cash 1,500", "write 1500, or with spaces 1, 500"),
        ("sweep monopoly --vary board.Museum.price=1,50 --vary board.7.price=3", "already set by"),
        ("monopoly --set board.Museum.price=1 --set board.7.price=3", "already set by"),
        ("monopoly --rules junior", "write ./junior for the file"),
        ("monopoly --rules old.toml", "give its encoding, such as windows-1252"),
        ("monopoly --rules rules.json", "looks like JSON, but rules files are TOML"),
        ("monopoly --rules rules.yaml", "rules files are TOML"),
        ("monopoly --rules typo.toml", "| cash = $3 ]\n  |           ^"),
    ];
    for (line, message) in refusals {
        folder.fails(line, 2, message);
    }
}

#[test]
fn what_is_probably_not_meant_gets_a_warning() {
    let doubts = [
        ("--set board.Boardwalk.colour=darkblu", "dark blue"),
        ("--out x.parquet", "writes CSV, not parquet"),
        ("--precision 0.5", "is ± 50 points"),
        ("--players NA,Al", "for an empty cell"),
        ("--players None,Al", "for an empty cell"),
        ("--players 'A|B,Al'", "reads as a tie"),
    ];
    for (flags, warning) in doubts {
        let warnings = Folder::new().warnings(&format!("monopoly --games 9 {flags}"));
        assert!(warnings.starts_with("warning:") && warnings.contains(warning), "{warnings}");
    }
    assert_eq!(Folder::new().warnings("monopoly --games 9 --precision 0.5% --out x.csv"), "");
}

#[test]
fn cards_and_narration_follow_a_renamed_space() {
    let folder = Folder::new();
    for game in ["monopoly", "classic"] {
        let renamed =
            format!("{game} --set board.Boardwalk.name=Mayfair --set board.GO.name=Start");
        let restored =
            table(&folder, &renamed).replace("Mayfair", "Boardwalk").replace("Start", "GO");
        assert_eq!(restored, table(&folder, game));
        let story = folder.ok(&format!("play {renamed} --seed 1"));
        assert!(story.contains("Start") && !story.contains("GO") && !story.contains("Boardwalk"));
    }
}

#[test]
fn a_name_in_quotes_is_a_name_even_if_it_is_a_number() {
    let folder = Folder::new();
    let lands_on = |space: &str| {
        let board = "[{ kind = 'go' }, { name = '3', colour = 'a', price = 1 }, { kind = 'chance' }, { kind = 'free parking' }]";
        folder.write("r.toml", format!("max_turns = 20\nboard = {board}\nchance = [{{ kind = 'advance', space = {space} }}]"));
        table(&folder, "monopoly --rules r.toml")
    };
    assert_eq!(lands_on("\"3\""), lands_on("1"));
    assert_ne!(lands_on("\"3\""), lands_on("3"));
}

#[test]
fn a_card_can_become_another_kind() {
    let folder = Folder::new();
    for line in [
        "compare classic --vs chance.1.kind=blank",
        "compare classic --vs community_chest.1.kind=blank",
        "compare monopoly --vs chance.15.kind=blank",
    ] {
        let table = records(&table(&folder, line));
        assert!(table.iter().any(|row| row["scenario"].ends_with("vs base")
            && !row["estimate"].is_empty()
            && number(row, "estimate") != 0.0));
    }
    folder.write("r.toml", "chance = [{ kind = 'nearest utility', times = 200 }]");
    table(&folder, "classic --rules r.toml");
}

#[test]
fn the_summary_and_the_report_open_with_the_changed_settings_as_they_were_read() {
    let folder = Folder::new();
    let summary = folder.ok(
        "classic --cash 2,000 --set board.39.price=1k --set salary=200 --games 9 --report r.html",
    );
    let rules = summary.lines().nth(1).unwrap();
    assert_eq!(rules, "Rules: classic, with cash=2000; board.Boardwalk.price=1000.");
    assert!(folder.read("r.html").replace("<wbr>", "").contains(rules));
}

#[test]
fn what_the_turn_limit_does_is_said() {
    let summary = |turns| {
        Folder::new().ok(&format!(
            "monopoly --max-turns {turns} --set at_limit=richest --games 200k --seed 1"
        ))
    };
    assert!(summary(21).contains("so seat 1 had one more turn than the others"));
    let whole_rounds = summary(44);
    assert!(
        whole_rounds.contains("games (22.") && !whole_rounds.contains("one more turn"),
        "{whole_rounds}"
    );
}

#[test]
fn no_verdict_on_length_hangs_on_the_limit() {
    let verdict = |turns: u32| {
        let summary = Folder::new().ok(&format!(
            "compare classic --vs parking_pot=true --games 10k --seed 1 --max-turns {turns}"
        ));
        assert!(!summary.contains("Mean length"), "{summary}");
        let line = summary.lines().find(|line| line.contains("Median length")).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(verdict(400), verdict(100_000));
}

#[test]
fn a_file_that_is_not_plain_text_is_called_what_it_is() {
    let large = [&b"PK\x03\x04"[..], &[0xff; 2 << 20]].concat();
    let files: [(&str, &[u8], &str); 7] = [
        ("board.xlsx", b"PK\x03\x04\x14\x00\x06\x00\xe9", "own format; save a board as CSV"),
        ("large.ods", &large, "own format; save a board as CSV"),
        ("renamed.csv", b"PK\x03\x04\x14\x00\x06\x00\xe9", "own format; save a board as CSV"),
        ("board.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "own format; save a board as CSV"),
        (
            "rules.toml",
            br"{\rtf1\ansi salary = 3}",
            "(RTF); save a board as CSV, and rules as plain",
        ),
        ("rules.pdf", b"%PDF-1.7", "this is a PDF"),
        ("board.csv.gz", b"\x1f\x8b\x08\x00", "this is compressed with gzip"),
    ];
    for (name, bytes, message) in files {
        let folder = Folder::new();
        folder.write(name, bytes);
        folder.write("house.toml", format!("board = '{name}'"));
        for rules in [name, "house.toml", &format!("{name} --encoding windows-1252")] {
            folder.fails(&format!("monopoly --rules {rules}"), 2, message);
        }
    }
}
