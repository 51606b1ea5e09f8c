//! A game in progress, as someone at the table types it.

use serde_json::{Value, json};

use super::Folder;
use crate::support::position_with_cash;

const AS_TYPED: &str = r#"players = ["Mum", "Dad", "Sam"]
turn = "Sam"
[[position]]
player = "Mum"
cash = 420
at = "Pall Mall"
owns = ["Mayfair", "Bow Street", "Vine Street", "Kings Cross", "Old Kent Rd", "Whitechapel", "Water Works"]
buildings = [{ on = "brown", houses = 3 }]
[[position]]
player = "Dad"
cash = 180
at = "Jail"
owns = ["reds", "Park Lane", "Marylebone Station", "Euston Road"]
buildings = [{ on = "Strand", houses = 2 }, { on = "Fleet Street", houses = 2 }, { on = "Trafalgar Square", houses = 2 }]
mortgaged = ["Euston Road"]
[[position]]
player = "Sam"
cash = 900
at = "Chance"
owns = ["Marlborough Street", "Piccadilly", "Coventry Street", "Leicester Square", "Bond Street", "Liverpool Street"]
cards = ["Get out of jail free"]
"#;

const BY_NUMBER: &str = r#"base = "classic-uk"
players = ["Mum", "Dad", "Sam"]
turn = "Sam"
position = [
  { player = "Mum", cash = 420, at = 11, owns = [39, 16, 19, 5, 1, 3, 28], buildings = [{ on = 1, houses = 3 }, { on = 3, houses = 3 }] },
  { player = "Dad", cash = 180, in_jail = true, owns = [21, 23, 24, 37, 15, 8], mortgaged = [8], buildings = [{ on = 21, houses = 2 }, { on = 23, houses = 2 }, { on = 24, houses = 2 }] },
  { player = "Sam", cash = 900, at = 22, owns = [18, 29, 27, 26, 34, 35], cards = ["get out of jail"] },
]"#;

fn with_rules(rules: &str) -> Folder {
    let folder = Folder::new();
    folder.write("r.toml", rules);
    folder
}

/// What the full settings say of the first player.
#[track_caller]
fn placed(line: &str, typed: &str) -> Value {
    let folder = with_rules(&position_with_cash(9, &[typed, ""]));
    folder.settings(&format!("{line} --rules r.toml"))["position"][0].take()
}

/// Checks that a refusal has these mistakes, and no others.
#[track_caller]
fn assert_mistakes(game: &str, rules: &str, mistakes: &[&str]) {
    let refusal = with_rules(rules).refusal(&format!("{game} --rules r.toml"));
    let lines: Vec<&str> = refusal.lines().filter(|line| !line.starts_with("  |")).collect();
    assert_eq!(lines.len(), mistakes.len(), "{refusal}");
    for (line, mistake) in lines.iter().zip(mistakes) {
        assert!(line.contains(mistake), "{mistake} is not in its place in\n{refusal}");
    }
}

#[test]
fn a_leader_is_not_named_alone_where_the_second_is_as_likely_to_win() {
    let answer = |cash: [&str; 3]| {
        let folder = with_rules(&position_with_cash(30, &cash));
        folder.ok("monopoly --rules r.toml --games 200 --seed 1")
    };
    let close = answer(["", "", "cash = 1"]);
    assert!(
        close.contains("A and B are within noise of each other, and the best of them has an edge"),
        "{close}"
    );
    let clear = answer(["", "cash = 1", "cash = 1"]);
    assert!(clear.contains("A has an edge: ") && !clear.contains("of each other"), "{clear}");
}

#[test]
fn one_message_shows_all_that_a_typed_position_needs() {
    let mistakes = [
        "Pall Mall is in classic-uk, which is played with base = \"classic-uk\"",
        "is this player in jail, or just visiting?",
        "write \"Chance (7)\", \"Chance (22)\" or \"Chance (36)\"",
    ];
    assert_mistakes("classic", AS_TYPED, &mistakes);
    let mended = format!("base = 'classic-uk'\n{AS_TYPED}")
        .replace("\"Jail\"", "\"Jail\"\nin_jail = true")
        .replace("\"Chance\"", "\"Chance (22)\"");
    let settings = |rules: &str| with_rules(rules).settings("classic --rules r.toml");
    assert_eq!(settings(&mended), settings(BY_NUMBER));
}

#[test]
fn every_mistake_is_listed_once() {
    let rules = "players = ['Ann', 'Ben', 'Cy']\nturn = 'Anne'\nposition = [
        { player = 'Ann', cash = -1, owns = ['Bordwalk', 'GO', 'Park Place'], card = [] },
        { player = 'Ben', owns = ['dark blue'], cards = ['joker'] }]";
    let mistakes = [
        "turn: \"Anne\" is not named",
        "cash: must be a whole number",
        "did you mean \"Boardwalk\"?",
        "GO cannot be owned",
        "did you mean \"cards\"?",
        "`cash` is missing",
        "Park Place is owned twice",
        "\"joker\" is not allowed",
        "says nothing of Cy",
    ];
    for game in ["monopoly", "classic"] {
        assert_mistakes(game, rules, &mistakes);
    }
    let seats = [
        "owns = ['Baltic', 'Mediteranean Avenue'], buildings = [{ on = 'brown', houses = 1 }]",
        "owns = ['red', 'green'], jail_tries = 1, mortgaged = ['Short Line'], \
         buildings = [{ on = 'Kentucky', houses = 2 }, { on = 'Pacific', houses = 3 }]",
    ];
    let mistakes = [
        "Mediterranean",
        "only a player in jail",
        "Short Line is not among",
        "Kentucky",
        "Pacific",
    ];
    assert_mistakes("classic", &position_with_cash(9, &seats), &mistakes);
}

#[test]
fn a_name_is_any_beginning_that_fits_one_space_and_a_colour_is_its_streets() {
    let cases = [
        (
            "classic",
            "owns = ['st james', 'B & O', 'Penn Ave', 'Park Pl.']",
            json!([16, 25, 34, 37]),
        ),
        ("classic", "owns = ['Light Blues', 'boardw']", json!([6, 8, 9, 39])),
        ("monopoly", "owns = ['Zoo', 'Ice', 'browns']", json!([1, 2, 5, 20])),
    ];
    for (game, typed, owns) in cases {
        assert_eq!(placed(game, typed)["owns"], owns, "{typed}");
    }
    let refusals = [
        ("classic", "owns = ['Penn']", "\"Pennsylvania Railroad\" or \"Pennsylvania Avenue\""),
        ("classic", "at = 'red'", "\"red\" is not a space"),
        ("monopoly", "owns = ['P']", "several spaces"),
        ("monopoly", "at = 'Ferris Wheel'", "Ferris Wheel is in junior-park"),
        ("monopoly", "at = 'Pall Mall'", "in classic-uk, which is a preset of the game classic"),
    ];
    for (game, typed, mistake) in refusals {
        assert_mistakes(game, &position_with_cash(9, &[typed, ""]), &[mistake]);
    }
    let rules = position_with_cash(9, &["owns = ['green']", ""]) + "board.1.name = 'Green Park'";
    assert_mistakes("monopoly", &rules, &["Green Park begins like this colour"]);
}

#[test]
fn the_jail_is_only_visited_if_the_position_says_so() {
    for (game, jail) in [("monopoly", 6), ("classic", 10)] {
        assert_mistakes(game, &position_with_cash(9, &["at = 'jail'", ""]), &["or just visiting?"]);
        let cases = [
            ("at = 'Jail', in_jail = true".to_owned(), true),
            ("at = 'Jail', in_jail = false".to_owned(), false),
            ("at = 'Just Visiting'".to_owned(), false),
            (format!("at = {jail}"), false),
        ];
        for (typed, in_jail) in cases {
            let placed = placed(game, &typed);
            assert_eq!([&placed["at"], &placed["in_jail"]], [&json!(jail), &json!(in_jail)]);
        }
    }
}

#[test]
fn a_card_may_have_its_printed_name() {
    let cards = placed("monopoly", "cards = ['Get Out of Jail Free card', \"A's token card\"]");
    assert_eq!(cards["cards"], json!(["get out of jail", "token"]));
    let named = placed(
        "classic --set community_chest.2.name=Pardon",
        "cards = ['pardon', 'get out of jail']",
    );
    assert_eq!(named["cards"], json!(["Pardon", "get out of jail"]));
}

#[test]
fn advice_finds_a_deed_as_a_position_does() {
    let folder = with_rules(&position_with_cash(900, &["", "owns = ['St. James Place']"]));
    let advise = |deed: &str| format!("advise classic --rules r.toml --bid-on '{deed}'");
    folder.fails(&advise("st james"), 2, "B has it");
    folder.fails(&advise("Penn"), 2, "several spaces");
    folder.fails(&advise("Pall Mall"), 2, "Pall Mall is in classic-uk");
    folder.fails(&advise("Luxury"), 2, "there is no deed to Luxury Tax");
}
