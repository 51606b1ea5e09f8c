use std::fs;

use super::Folder;

#[test]
fn a_wrong_command_line_gets_one_message_and_status_2() {
    let folder = Folder::new();
    let cases = [
        ("monopoly --games 0", "'--games <N>': must be a whole number from 1"),
        ("monopoly --games 1e15", "to 100,000,000,000,000"),
        ("monopoly --games -5", "'--games <N>'"),
        ("monopoly --threads 0", "'--threads <T>'"),
        ("monopoly --seed -1", "'--seed <S>'"),
        ("monopoly --players 1", "--players 1: players: must be a whole number from 2 to 8"),
        ("monopoly --players Ann", "needs a number from 2 to 8, or a list"),
        ("monopoly --players Ann,ann", "two players are called"),
        ("monopoly --players Ann,,Ben", "a name has from 1"),
        ("monopoly --cash 1,2,3", "--cash 1,2,3: cash: 3 values for 4 seats"),
        ("monopoly --cash -3", "must be a whole number from 0"),
        ("monopoly --cash 3 --set cash=4", "already set by --cash 3"),
        ("monopoly --strategy gready", "did you mean \"greedy\"?"),
        ("monopoly --rounds 3", "--rounds 3: rounds: unknown key"),
        ("monopoly --set salary", "write KEY=VALUE"),
        ("monopoly --set board.Broadwalk.price=1", "did you mean \"Boardwalk\"?"),
        ("monopoly --rules junoir", "did you mean \"junior\"?"),
        ("monopoly --rules missing.toml", "cannot read the rules file missing.toml"),
        ("monopoly --rules higher-card", "is not a preset of monopoly"),
        ("monopoly --exact", "no exact values are known for monopoly"),
        ("higher-card --rounds 14", "14 rounds for 4 players need 56 cards"),
        ("higher-card --exact --strategy highest", "only when every player's strategy is random"),
        ("monopoli", "a similar subcommand exists: 'monopoly'"),
        ("rules junoir", "did you mean \"junior\"?"),
    ];
    for (line, message) in cases {
        folder.fails(line, 2, message);
    }
}

/// With so many games, these would never return if they began to play.
#[test]
fn a_bad_output_path_is_refused_before_any_game() {
    let folder = Folder::new();
    folder.write("rules.toml", "salary = 3");
    fs::create_dir(folder.path("locked")).unwrap();
    let mut locked = fs::metadata(folder.path("locked")).unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(folder.path("locked"), locked).unwrap();
    let mut cases = vec![
        ("--out missing/stats.csv", "the folder missing does not exist"),
        ("--out missing/deeper/", "cannot make the folder"),
        ("--out new/ --players 1", "players"),
        ("--per-game locked", "it is a folder"),
        ("--out a.csv --per-game ./a.csv", "another output already goes to"),
        ("--out - --per-game -", "another output already goes to standard output"),
        ("--rules rules.toml --out rules.toml", "is read by this run"),
    ];
    cases
        .extend(cfg!(unix).then_some(("--out locked/stats.csv", "the folder locked is read-only")));
    for (flags, message) in cases {
        folder.fails(&format!("monopoly --games 1e13 {flags}"), 2, message);
    }
}

#[test]
fn an_empty_rules_file_is_not_taken_for_the_default_rules() {
    let folder = Folder::new();
    folder.write("house.toml", "");
    folder.fails("monopoly --rules house.toml", 2, "house.toml is empty");
}

#[test]
fn no_control_code_in_a_name_reaches_the_terminal() {
    let folder = Folder::new();
    folder.write("\x1b[2J.toml", "salary = 3");
    for flags in [
        "--rules \x1b[2J.toml",
        "--rules \x1b.toml",
        "--out \x1b.csv",
        "--out \x1b/x",
        "--\x1b",
        "--resume \x1b",
    ] {
        let output = folder.run(&format!("monopoly --games 9 {flags}"));
        let shown = [output.stdout, output.stderr].concat();
        assert!(!shown.is_empty() && !shown.contains(&0x1b), "{flags:?}");
    }
}

#[test]
fn of_the_players_and_a_table_that_lacks_their_number_the_later_is_blamed() {
    let folder = Folder::new();
    folder.write("cash.toml", "cash_by_players = { 2 = 20, 3 = 18 }");
    folder.write("few.toml", "max_properties = { 2 = 12 }");
    let refusals = [
        ("junior-park --players 5", "--players 5: players: these rules are for 2, 3 or 4 players"),
        ("junior-park --players 5", "to play with 5, they need `max_properties.5` too"),
        ("cash.toml --players 5", "--players 5: players: these rules are for 2 or 3 players"),
        ("few.toml", "line 1: max_properties: has nothing for 4 players, only for 2"),
    ];
    for (flags, message) in refusals {
        folder.fails(&format!("monopoly --rules {flags}"), 2, message);
    }
    folder.ok("monopoly --rules junior-park --players 5 --set max_properties.5=8 --games 9");
    folder.ok("monopoly --rules cash.toml --players 5 --set cash_by_players.5=16 --games 9");
}
