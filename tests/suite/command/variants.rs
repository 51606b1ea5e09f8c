//! One file for one variant: files that name files, cash by count and by seat, colours and money.

use super::{Folder, records};

#[test]
fn a_base_is_found_beside_the_file_that_names_it() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("d")).unwrap();
    folder.write(
        "d/a.toml",
        "base = 'junior-europe'\nsalary = 5\njail_fee = 4\nboard.Museum.name = 'Shed'",
    );
    folder.write("d/b.toml", "base = 'a.toml'\nsalary = 3\nboard.Shed.price = 9");
    let read = folder.settings("monopoly --rules d/b.toml");
    assert_eq!(
        serde_json::json!([
            read["salary"],
            read["jail_fee"],
            read["deck"],
            read["board"][7]["price"]
        ]),
        serde_json::json!([3, 4, "cycle", 9])
    );
    folder.fails("monopoly --rules d/b.toml --report d/a.toml", 2, "is read by this run");
    folder.write("d/a.toml", "base = '../d/b.toml'");
    folder.fails("monopoly --rules d/b.toml", 2, "in a loop");
    folder.write("d/a.toml", "base = 'lost.toml'");
    folder.fails(
        "monopoly --rules d/b.toml",
        2,
        "d/a.toml, line 1: base: cannot read the rules file d/lost.toml",
    );
}

#[test]
fn cash_goes_by_the_number_of_players_and_one_seats_can_change() {
    let folder = Folder::new();
    folder.write("r.toml", "players = 2\ncash_by_players = { 2 = [20, 22], 3 = 18 }");
    folder.write("list.toml", "players = 2\ncash = [5, 6]");
    let cases: [(&str, &[u32]); 7] = [
        ("--rules r.toml", &[20, 22]),
        ("--rules r.toml --players 3 --set cash.3=1", &[18, 18, 1]),
        ("--rules r.toml --players 4 --cash 7", &[7; 4]),
        ("--set cash.2=19", &[16, 19, 16, 16]),
        ("--set cash.1=3 --set cash=9 --players 2", &[3, 9]),
        ("--rules list.toml --set cash.2=8", &[5, 8]),
        ("--rules list.toml --set cash_by_players.2=8", &[8, 8]),
    ];
    for (flags, cash) in cases {
        assert_eq!(
            folder.settings(&format!("monopoly {flags}"))["cash"],
            serde_json::json!(cash),
            "{flags}"
        );
    }
    folder.fails(
        "monopoly --rules r.toml --players 4",
        2,
        "these rules are for 2 or 3 players, not 4",
    );
    folder.fails("monopoly --set cash.0=4", 2, "numbered from 1 to 4");
    folder.fails("monopoly --cash 3 --set cash_by_players.4=4", 2, "keep one of them");
    let table = records(&folder.ok("compare monopoly --vs cash.2=19 --games 1 --out -"));
    assert_eq!([&table[0]["cash.2"], &table[table.len() - 1]["cash.2"]], ["16", "19"]);
}

#[test]
fn a_whole_colour_is_changed_at_once() {
    let folder = Folder::new();
    let board = folder
        .settings("classic --set board.orange.price=220 --set board.DarkBlue.house=1")["board"]
        .take();
    assert_eq!([16, 18, 19, 21].map(|it| board[it]["price"].as_u64()), [220; 4].map(Some));
    assert_eq!([34, 37, 39].map(|it| board[it]["house"].as_u64()), [200, 1, 1].map(Some));
    let table =
        records(&folder.ok("compare classic --vs board.orange.price=220 --games 1 --out -"));
    assert_eq!(
        [&table[0], &table[table.len() - 1]].map(|row| &row["board.orange.price"]),
        ["180,180,200", "220,220,220"]
    );
}

#[test]
fn usual_amounts_follow_the_scale_of_money_and_given_ones_do_not() {
    let folder = Folder::new();
    let read = folder.settings("classic --set money_scale=1000 --set player2.reserve=100");
    let amounts = [&read["opening_bid"], &read["player1"]["reserve"], &read["player2"]["reserve"]];
    assert_eq!(amounts.map(|it| it.as_u64()), [10_000, 100_000, 100].map(Some));
    assert_eq!(
        folder.settings("classic --set money_scale=1000 --set opening_bid=10")["opening_bid"],
        10
    );
    let table = records(
        &folder.ok("balance monopoly --players 2 --set money_scale=3 --games 1 --seed 1 --out -"),
    );
    assert_eq!(
        table.iter().rfind(|row| row["metric"] == "starting_cash_by_seat").unwrap()["estimate"],
        "23.0"
    );
}

#[test]
fn the_name_and_the_currency_show_everywhere() {
    let folder = Folder::new();
    folder.write(
        "r.toml",
        "name = 'Nonna’s game'\ncurrency = '€'\ncurrency_after = true\nplayers = 2",
    );
    for game in ["monopoly", "classic"] {
        let summary =
            folder.ok(&format!("{game} --rules r.toml --games 300 --timeline --report r.html"));
        let story = folder.ok(&format!("play {game} --rules r.toml --seed 1"));
        let page = folder.read("r.html");
        for text in [&summary, &story, page.split_once("<body>").unwrap().1] {
            assert!(
                text.contains("Nonna’s game") && text.contains(" €") && !text.contains('$'),
                "{text}"
            );
        }
    }
    assert!(!folder.ok("balance monopoly --rules r.toml --games 100").contains('$'));
}

#[test]
fn a_page_has_the_files_that_its_command_needs_and_rules_that_run_alone() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    folder.write("b.csv", b"position,name,price\n7,Caf\xe9 <&>,4\n");
    folder.write("a.toml", "\nboard = 'b.csv'\nsalary = 3\n");
    folder.write("c.toml", "base = 'junior-park'");
    let table = folder.ok("compare monopoly --rules a.toml --encoding windows-1252 --vs rules=c.toml --games 50 --report r.html --out -");
    let page = folder.read("r.html");
    let unescaped = |html: &str| {
        html.split_once("</pre>")
            .unwrap()
            .0
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&quot;", "\"")
            .replace("&amp;", "&")
    };
    for file in page.split("<pre class=\"file\" data-name=\"").skip(1) {
        let (name, text) = file.split_once("\">").unwrap();
        elsewhere.write(name, unescaped(text));
    }
    let command = unescaped(page.split_once("class=\"command\">simulate ").unwrap().1);
    assert_eq!(elsewhere.ok(&format!("{command} --out -")), table);
    elsewhere.write("alone.toml", unescaped(page.split_once("class=\"rules\">").unwrap().1));
    assert_eq!(
        elsewhere.settings("monopoly --rules alone.toml"),
        elsewhere.settings("monopoly --rules a.toml")
    );
}
