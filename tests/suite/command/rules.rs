//! `simulate rules` prints a file as it was understood.

use super::Folder;

const DEED: &str = "Position,Name,Cost,Rent,Rent with one house,Rent with two houses,\
    Rent with three houses,Rent with four houses,Rent with a hotel,Mortgage\n\
    1,Mill Lane,70,3,15,40,100,180,270,35";

#[track_caller]
fn assert_same_games(folder: &Folder, game: &str, one: &str, another: &str) {
    let table = |rules| folder.ok(&format!("{game} --rules {rules} --games 30 --seed 1 --out -"));
    assert_eq!(table(one), table(another), "{one}");
}

#[test]
fn a_sheet_is_printed_as_it_was_understood_with_its_warnings() {
    let folder = Folder::new();
    folder.write("b.csv", DEED);
    let lane = r#"{ kind = "property", name = "Mill Lane", colour = "brown", price = 70, house = 50, rents = [3, 15, 40, 100, 180, 270] }"#;
    let file = folder.ok("rules b.csv");
    assert!(file.starts_with("game = \"classic\"\n") && file.contains(lane), "{file}");
    let sheet = folder.ok("rules b.csv --csv");
    assert!(sheet.contains("\n1,Mill Lane,property,brown,70,50,3,15,40,100,180,270,"), "{sheet}");
    folder.write("again.csv", sheet);
    assert_same_games(&folder, "classic", "b.csv", "again.csv");

    let unused = "warning: b.csv: these columns were not used: Mortgage\n";
    let guess = "warning: b.csv does not name its game; it fits classic best\n";
    assert_eq!(folder.warnings("rules b.csv --csv"), format!("{guess}{unused}"));
    assert_eq!(folder.warnings("rules classic --rules b.csv"), unused);
    assert_eq!(folder.ok("rules classic --rules b.csv"), file);
}

#[test]
fn what_is_printed_plays_the_same_games() {
    let files = [
        ("monopoly", "base = 'junior-park'\nplayers = ['Zoë \"Z\"', '7']\nhandicap = [2, 0]"),
        ("monopoly", "base = 'junior-europe'\nboard.Museum.name = '3'\nstrategy = 'smart'"),
        ("monopoly", "game = 'monopoly'\ncash_by_players = { 4 = [9, 10, 11, 12] }"),
        ("classic", "base = 'classic-uk'\nmoney_scale = 10\nspeed_die = true"),
        ("classic", "base = 'classic-short'\nboard = 'b.csv'\nplayer2.reserve = 400"),
        (
            "classic",
            "game = 'classic'\nplayers = ['A', 'B']\nturn = 'B'\n\
             position = [{ player = 'A', cash = 90, owns = ['Boardwalk'] }, { player = 'B', cash = 5 }]",
        ),
        ("higher-card", "game = 'higher-card'\nrounds = 5"),
    ];
    let folder = Folder::new();
    folder.write("b.csv", DEED);
    for (game, rules) in files {
        folder.write("mine.toml", rules);
        assert!(!folder.warnings("rules mine.toml").contains("does not name its game"), "{rules}");
        let printed = folder.ok("rules mine.toml");
        folder.write("printed.toml", &printed);
        assert_same_games(&folder, game, "mine.toml", "printed.toml");
        assert_eq!(folder.ok("rules printed.toml"), printed);
    }
}

#[test]
fn a_printed_sheet_keeps_its_preset_and_says_what_it_lacks() {
    let folder = Folder::new();
    for preset in ["junior-europe", "junior-park", "classic-uk", "classic-short"] {
        assert_eq!(folder.warnings(&format!("rules {preset} --csv")), "");
        let sheet = folder.ok(&format!("rules {preset} --csv"));
        folder.write("b.csv", &sheet);
        assert_eq!(folder.warnings("rules b.csv --csv"), "");
        assert_eq!(folder.ok("rules b.csv --csv"), sheet);
    }
    folder.write("r.toml", "base = 'classic-uk'\nsalary = 300\ntrading = false");
    assert_eq!(folder.ok("rules r.toml --csv"), folder.ok("rules classic-uk --csv"));
    assert!(folder.ok("rules r.toml --csv --set price_scale=20").contains(",classic-uk\n"));
    let warning = folder.warnings("rules r.toml --csv");
    assert!(warning.contains("so it lacks `salary` and `trading`;"), "{warning}");
}

#[test]
fn settings_and_an_encoding_apply_as_in_a_run() {
    let folder = Folder::new();
    folder.write("old.toml", b"base = 'junior'\nplayers = ['Zo\xeb', 'Al']");
    let file = folder.ok("rules old.toml --encoding windows-1252 --set salary=3");
    assert!(
        file.contains("players = [\"Zoë\", \"Al\"]\n") && file.contains("salary = 3\n"),
        "{file}"
    );
    assert!(folder.ok("rules classic-uk --cash 900").contains("cash = [900, 900, 900, 900]\n"));
}

#[test]
fn a_file_whose_game_is_in_doubt_is_refused() {
    let folder = Folder::new();
    folder.write("either.toml", "salary = 3");
    folder.write("neither.csv", "name,price,monopoly\nOriental Avenue,100,brown");
    folder.write("wrong.toml", "game = 'classic'\nsalry = 3");
    let refusals = [
        (
            "either.toml",
            "monopoly or classic; say which, as in `simulate rules monopoly --rules either.toml`",
        ),
        ("neither.csv", "As classic:\nneither.csv: the column monopoly is not understood"),
        ("wrong.toml", "error: wrong.toml, line 2: salry: unknown key"),
        ("monopoly --rules wrong.toml", "these are rules for \"classic\""),
        ("junior --rules either.toml", "\"junior\" gives the rules already"),
        ("missing.toml", "cannot read the rules file missing.toml"),
        ("--csv", "name the preset, the game or the file"),
    ];
    for (words, message) in refusals {
        folder.fails(&format!("rules {words}"), 2, message);
    }
}
