use super::{Folder, records};

/// Ann's one good move is plain: she has the oranges and the cash. Ben lacks Park Place.
fn stopped() -> Folder {
    let folder = Folder::new();
    folder.write(
        "x.toml",
        "players = ['Ann', 'Ben', 'Cy']\nturn = 'Ann'\nposition = [
        { player = 'Ann', cash = 1000, at = 20, owns = [16, 18, 19, 37, 5], mortgaged = [5] },
        { player = 'Ben', cash = 1200, at = 10, owns = [39, 21, 23, 25] },
        { player = 'Cy', cash = 1200, at = 11, owns = [6, 8, 9], buildings = [{ on = 9, houses = 1 }] }]",
    );
    folder
}

const ADVISE: &str = "advise classic --rules x.toml --seed 1 --games 200";

#[test]
fn the_chances_come_first_and_are_rows_of_the_table() {
    let folder = stopped();
    let summary = folder.ok(&format!("{ADVISE} --out t.csv --report r.html"));
    let answer = summary.split("\n\n").nth(1).unwrap();
    let rows = records(&folder.read("t.csv"));
    let row = rows.iter().find(|it| it["scenario"] == "base" && it["metric"] == "chance").unwrap();
    let (_, chance) = answer.lines().next().unwrap().split_once("from here: Ann ").unwrap();
    let chance: f64 = chance.split_once('%').unwrap().0.parse().unwrap();
    assert!((chance - 100.0 * super::number(row, "estimate")).abs() <= 0.5, "{answer}");
    assert!(answer.contains("orange") && answer.contains("assumed to play as expert."), "{answer}");
    assert!(folder.read("r.html").contains(&format!("simulate {ADVISE}")));
    assert_eq!(folder.ok(&format!("{ADVISE} --threads 3 --out -")), folder.read("t.csv"));
}

#[test]
fn the_report_draws_the_position_and_gives_each_figure_once() {
    let folder = stopped();
    folder.ok(&format!("{ADVISE} --get Boardwalk --pay 400 --report r.html"));
    let page = folder.read("r.html");
    let tile = |name: &str| {
        page.split("class=\"tile ").find(|it| it.contains(&format!("title=\"{name}"))).unwrap()
    };
    assert!(tile("Reading").contains("<b>Ann</b>") && tile("Reading").contains("<em>mortgaged"));
    assert!(tile("Connecticut").contains("<b>Cy</b>") && tile("Connecticut").contains("1 house"));
    assert!(
        tile("Free Parking").contains("class=\"token series-0\"><b>Ann") && page.contains("$1200")
    );
    let figures: Vec<_> =
        page.split("data-scenario=").skip(1).map(|it| it.split('>').next()).collect();
    assert_eq!(figures.iter().collect::<std::collections::HashSet<_>>().len(), 6);
    assert_eq!(figures.len(), 6);
}

#[test]
fn a_trade_is_judged_for_both_sides() {
    let folder = stopped();
    let gift = folder.ok(&format!("{ADVISE} --give 'park place' --with ben --pay 500"));
    assert!(
        gift.contains("To give Park Place and $500 to Ben is bad for Ann, and good for Ben."),
        "{gift}"
    );
    let range = folder.ok(&format!("{ADVISE} --give 'Park Place' --with Ben --strategy standard"));
    assert!(
        range.contains("both gain if Ben pays from $") && range.contains("as standard."),
        "{range}"
    );
    assert!(!range.contains("-$") && !range.contains("Seat"), "{range}");
    let mirrored = folder.ok(&format!("{ADVISE} --for ben --get 'Park Place' --pay=-500"));
    assert!(
        mirrored.contains("To take Park Place and $500 from Ann is good for Ben, and bad for Ann.")
    );
    let changes =
        |summary: &str| summary.lines().find(|it| it.starts_with("      Ann")).unwrap().to_owned();
    assert_eq!(changes(&gift), changes(&mirrored));
}

#[test]
fn a_strategy_in_the_file_is_heeded() {
    let folder = stopped();
    folder.write("y.toml", "base = 'x.toml'\nStrategy = ['standard', 'expert', 'random']");
    let summary = folder.ok("advise classic --rules y.toml --get Boardwalk --pay 9 --games 50");
    assert!(
        summary.contains("like this: Ann as standard, Ben as expert and Cy as random."),
        "{summary}"
    );
}

#[test]
fn any_run_from_a_position_has_names_and_says_how_they_play() {
    for command in
        ["classic", "compare classic --vs salary=20", "sweep classic --vary salary=20,200"]
    {
        let summary = stopped().ok(&format!("{command} --rules x.toml --seed 1 --games 500"));
        assert!(summary.contains("Ann") && !summary.contains("Seat "), "{summary}");
        assert!(summary.contains("Everyone is assumed to play as standard."), "{summary}");
    }
}

#[test]
fn a_deed_that_blocks_a_rival_is_worth_a_higher_bid() {
    let bid = |deed: &str| {
        let summary = stopped().ok(&format!("{ADVISE} --bid-on '{deed}'"));
        let (_, amount) = summary.split_once("Ann should ").unwrap().1.split_once('$').unwrap();
        amount.split(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert!(bid("Illinois Avenue") > bid("Baltic Avenue"));
}

#[test]
fn what_the_position_does_not_allow_is_refused_with_its_cause() {
    let folder = stopped();
    for (flags, why) in [
        ("--get 'Vermont Avenue'", "Cy cannot trade Vermont Avenue: its colour has buildings"),
        ("--give Boardwalk --with Cy", "Ann cannot trade Boardwalk: it is not theirs"),
        ("--get Boardwalk --pay 1,001", "Ann cannot pay $1001: they have $1000"),
        ("--get 'Baltic Avenue'", "no other player has it"),
        ("--get Boardwalk --get 'Vermont Avenue'", "these deeds are Cy's and Ben's"),
        ("--give 'Park Place'", "say whom the trade is with"),
        ("--give 'Park Place' --with Bem", "did you mean \"Ben\""),
        ("--get Bordwalk", "did you mean \"Boardwalk\""),
        ("--bid-on Boardwalk", "Ben has it"),
        ("--get 'jail card'", "no other player has a jail card"),
        ("--give 'jail card' --with Ben", "Ann has no jail card"),
        ("--for Anne", "did you mean \"Ann\""),
        ("--pay 5", "a trade needs a deed"),
        ("--get Boardwalk --set trading=false", "no trading"),
    ] {
        folder.fails(&format!("{ADVISE} {flags}"), 2, why);
    }
    folder.fails("advise classic", 2, "needs a game in progress");
    folder.fails("advise monopoly", 2, "only for classic");
}

#[test]
fn a_pause_holds_for_one_round_and_the_story_shows_the_position() {
    let story =
        |flags: &str| stopped().ok(&format!("play classic --rules x.toml --seed 1 {flags}"));
    let first_house =
        |story: String| story.find("Ann now has 1 house").unwrap() < story.find("Turn 2:").unwrap();
    assert!(first_house(story("")) && !first_house(story("--set pause=building")));
    let opening = story("");
    let opening = opening.split("Turn 1").next().unwrap();
    for line in [
        "Ann is at Free Parking and owns Reading",
        "Ann has mortgages: Reading Railroad.",
        "Cy has buildings: 1 house on Connecticut",
    ] {
        assert!(opening.contains(line), "{opening}");
    }
}

#[test]
fn advice_on_a_trade_is_saved_whole() {
    let folder = stopped();
    let table = folder.ok(&format!("{ADVISE} --get Boardwalk --pay 400 --save a.tallies --out -"));
    assert_eq!(folder.ok("merge a.tallies --out -"), table);
    assert!(folder.ok("merge a.tallies").contains("To buy Boardwalk from Ben for $400 is"));
}

#[test]
fn prices_that_leave_no_cash_for_interest_are_left_out() {
    let folder = Folder::new();
    folder.write(
        "y.toml",
        crate::support::position_with_cash(
            0,
            &[
                "cash = 500, owns = [5, 16, 18], mortgaged = [5]",
                "owns = [19, 15], mortgaged = [19, 15]",
                "cash = 500",
            ],
        ),
    );
    let trade = "advise classic --rules y.toml --seed 1 --games 50 --give 5 --get 19";
    folder.fails(&format!("{trade} --pay 0"), 2, "could not pay the interest");
    let summary = folder.ok(trade);
    assert!(summary.contains("give B Reading Railroad and $"), "{summary}");
    assert!(!summary.contains("give B Reading Railroad for"), "{summary}");
}

#[test]
fn a_move_with_its_restrictions_is_played_alike_in_shards_and_after_a_stop() {
    let folder = stopped();
    let advise = "advise classic --rules x.toml --seed 1 --set no_trades_between=Ann,Cy \
        --set parking_pot=true --get Boardwalk --pay 400";
    let whole = folder.ok(&format!("{advise} --games 120 --out -"));
    for part in 1..=2 {
        folder.ok(&format!("{advise} --games 120 --shard {part}/2 --save {part}"));
    }
    assert_eq!(folder.ok("merge 1 2 --out -"), whole);
    assert!(folder.read("1").contains(r#""no_trades_between":[["Ann","Cy"],["Ann","Ben"]]"#));
    folder.ok(&format!("{advise} --games 60 --save half"));
    assert_eq!(folder.ok("advise classic --resume half --games 120 --out -"), whole);
}
