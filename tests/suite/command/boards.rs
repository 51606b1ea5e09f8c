//! Boards as CSV, in and out.

use super::Folder;

fn table(folder: &Folder, game: &str, rules: &str) -> String {
    let output = folder.run(&format!("{game} --rules {rules} --games 40 --seed 1 --out - -q"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap()
}

fn board(folder: &Folder, line: &str) -> serde_json::Value {
    folder.settings(line)["board"].take()
}

#[test]
fn every_preset_comes_back_from_its_csv() {
    let folder = Folder::new();
    for preset in
        ["junior", "junior-europe", "junior-park", "classic", "classic-uk", "classic-short"]
    {
        let game = if preset.starts_with("junior") { "monopoly" } else { "classic" };
        folder.write("b.csv", folder.ok(&format!("rules {preset} --csv")));
        folder.write("r.toml", format!("base = '{preset}'\nboard = 'b.csv'"));
        for rules in ["b.csv", "r.toml"] {
            assert_eq!(table(&folder, game, rules), table(&folder, game, preset), "{preset}");
        }
    }
    folder.fails("rules higher-card --csv", 2, "has no board");
    folder.fails("higher-card --rules b.csv", 2, "has no board");
}

#[test]
fn a_board_is_read_however_it_was_saved() {
    let folder = Folder::new();
    let clean = folder.ok("rules classic-uk --csv").replace("Mayfair", "Café");
    folder.write("clean.csv", &clean);
    let rows = |change: &dyn Fn(&str) -> String| {
        clean.lines().map(|row| change(row) + "\n").collect::<String>()
    };
    let (header, body) = clean.split_once('\n').unwrap();
    let variants = [
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', "|"),
        format!(
            "| {} |\n|---|:--|\n{}",
            header.replace(',', " | "),
            body.lines()
                .map(|row| format!("| {} |\n", row.replace(',', " | ")))
                .collect::<String>()
        ),
        clean.replace(',', ";").replace(";60;", ";60,00 €;").replace(";1200;", ";1.200,00 €;"),
        clean.replace(",price,", ",Price (GBP),"),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace(",1200", ",\"£1,200\""),
        format!("sep=;\n{}", clean.replace(',', ";").replace(";1200", ";£1,200")),
        rows(&|row| row.rsplit(',').collect::<Vec<_>>().join(",")),
        format!(
            "{}\n{body}",
            header.to_uppercase().replace("COLOUR", "Color").replace("PRICE", " Price (£) ")
        ),
        format!("Our board, 2nd try\n\n{header}\n,,,\n{}", body.replace('\n', "\n\n")),
        clean.replace(",,", ",-,").replace(",,", ",None,"),
        rows(&|row| row.split_once(',').unwrap().1.to_owned() + ","),
        rows(&|row| {
            row.split_once(',')
                .map(|(at, rest)| {
                    format!(
                        "{},{rest}",
                        at.parse().map_or("Tile".into(), |at: u32| (at + 1).to_string())
                    )
                })
                .unwrap()
        }),
        format!("{header}\n{}", body.lines().rev().collect::<Vec<_>>().join("\n")),
    ];
    let expected = table(&folder, "classic", "clean.csv");
    assert!(expected.contains("Café"));
    for text in variants {
        folder.write("b.csv", &text);
        assert_eq!(table(&folder, "classic", "b.csv"), expected, "{text}");
    }
    let unicode_text = format!("\u{feff}{}", clean.replace(',', "\t").replace('\n', "\r\n"));
    folder
        .write("b.txt", unicode_text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(table(&folder, "classic", "b.txt"), expected);
    folder.write("rules.txt", "# Ours, in short\nboard = 'b.txt'");
    assert_eq!(table(&folder, "classic", "rules.txt"), expected);
    folder.write("b.csv", clean.chars().map(|c| c as u8).collect::<Vec<_>>());
    assert_eq!(table(&folder, "classic", "b.csv --encoding windows-1252"), expected);
    folder.fails("classic --rules b.csv", 2, "give its encoding, such as windows-1252");
}

#[test]
fn what_a_row_leaves_out_comes_from_the_preset_and_cards_follow_the_places() {
    let folder = Folder::new();
    folder.write("streets.csv", "name,rent,house_1,house_2,house_3,house_4,hotel,deed_cost,house_cost,color,tile,Mortgage\n'=Mill Lane,3,11,31,91,161,251,70,55,dark_blue,39,35\n");
    let streets = board(&folder, "classic --rules streets.csv");
    let lane = serde_json::json!({"kind": "property", "name": "=Mill Lane", "colour": "dark blue", "price": 70, "house": 55, "rents": [3, 11, 31, 91, 161, 251]});
    assert_eq!((&streets[39], &streets[37]["name"]), (&lane, &"Park Place".into()));
    assert!(
        folder
            .ok("classic --rules streets.csv --games 9 --timeline --out -")
            .contains("advance to =Mill Lane")
    );
    assert!(
        folder
            .warnings("classic --rules streets.csv --games 1")
            .contains("these columns were not used: Mortgage")
    );

    let rows = "Name;Space;Color;Position;Price;PriceBuild;Rent;RentBuild1;RentBuild2;RentBuild3;RentBuild4;RentBuild5\n\
        Mill Lane;Street;LightBlue;1;60;50;2;10;30;90;160;250\nLucky Dip;Chest;None;2;0;0;9;0;0;0;0;0\n\
        Toll;Tax;None;4;0;0;150;0;0;0;0;0\nHalt;Railroad;None;5;150;0;25;0;0;0;0;0\nLevy;Tax;None;38;75;0;75;0;0;0;0;0\n";
    folder.write("all.csv", rows);
    let all = board(&folder, "classic --rules all.csv");
    let read = serde_json::json!([
        all[1]["colour"],
        all[2]["name"],
        all[4]["amount"],
        all[5]["price"],
        all[5]["rents"],
        all[38]["amount"]
    ]);
    assert_eq!(
        read,
        serde_json::json!(["light blue", "Lucky Dip", 150, 150, [25, 50, 100, 200], 75])
    );
    assert!(folder.warnings("classic --rules all.csv --games 1").contains("(row 3, column Rent)"));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_place() {
    let refusals = [
        ("name,price,position\nA,1,200,1\n", "row 2, column 4: the header has only 3 columns"),
        ("name,price,position\n\nA,1.200,1\n", "row 3, column price: must be a whole number"),
        (
            "position,name,price,rent\n1,A,1,200,\n3,B,70,4\n",
            "row 2, column 5: the header has only 4",
        ),
        ("name,price,cost\nA,1,2\n", "the columns price and cost mean the same"),
        ("name,price\nA,1\n", "nothing says where these rows go"),
        ("name,position\nA,1\nB,1\n", "row 3, column position: row 2 has this position too"),
        ("name,kind,position\nA,castle,1\n", "row 2, column kind: \"castle\" is no kind of space"),
        (
            "name,kind,position\nA,tax,20\n",
            "row 2, column position: the preset has no space of this kind",
        ),
        ("name,rent,position\nA,30,5\n", "row 2, column rent: a railroad's rent grows"),
        ("A,1,2\nname,price,position\nB,1,3\n", "row 1: this is above the header"),
        ("one,two\n1,2\n", "no row has the headings of a board"),
        ("name,position\n", "there is no row under the header"),
    ];
    for (text, message) in refusals {
        let folder = Folder::new();
        folder.write("b.csv", text);
        folder.fails("classic --rules b.csv --games 1", 2, message);
    }
}

#[test]
fn a_card_follows_its_street_to_another_row() {
    let folder = Folder::new();
    let sheet = folder.ok("rules classic --csv");
    let mut rows: Vec<&str> = sheet.lines().map(|row| row.split_once(',').unwrap().1).collect();
    rows.swap(1 + 1, 1 + 24);
    folder.write("b.csv", rows.join("\n"));
    let summary = folder.ok("classic --rules b.csv --games 40 --timeline --out x.csv");
    assert!(summary.contains("Rules: classic, with board"), "{summary}");
    assert!(folder.read("x.csv").contains("Chance: advance to Illinois Avenue"));
    assert!(!folder.read("x.csv").contains("advance to Mediterranean Avenue"));
}

#[test]
fn a_key_takes_a_space_by_its_label_in_the_tables() {
    let folder = Folder::new();
    folder.write("rest.toml", "[board]\n'Chance (3)'.kind = 'rest'");
    let alike = [
        ("monopoly --set 'board.Chance (3).kind=rest'", "monopoly --set board.3.kind=rest"),
        ("monopoly --rules rest.toml", "monopoly --set board.3.kind=rest"),
        ("classic --set 'board.community chest(17).kind=rest'", "classic --set board.17.kind=rest"),
    ];
    for (labelled, numbered) in alike {
        assert_eq!(folder.settings(labelled), folder.settings(numbered), "{labelled}");
    }
    let sweep = "sweep monopoly --vary 'board.Chance (3).kind=rest,chance' --games 9 --out -";
    assert_eq!(super::records(&folder.ok(sweep))[0]["board.chance_(3).kind"], "rest");
}

#[test]
fn a_refusal_spells_a_key_as_it_was_typed() {
    let folder = Folder::new();
    folder.write("slip.toml", "[board]\n'Park Plaec'.price = 3");
    let refusals = [
        ("--set 'board.Park Plaec.price=3'", "=3: Park Plaec: no item of `board` has this name"),
        ("--rules slip.toml", "line 2: Park Plaec: no item"),
        ("--set 'board.Park Place=3'", "=3: Park Place: takes keys of its own"),
        ("--set board.Chance.kind=rest", "use a number: 7, 22 or 36"),
        (
            "--set 'board.Chance (3).kind=rest'",
            "Chance (3): in `board`, this name goes with the number 7, 22 or 36, not 3",
        ),
    ];
    for (flags, message) in refusals {
        folder.fails(&format!("classic {flags}"), 2, message);
    }
}
