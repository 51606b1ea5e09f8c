//! A sheet is played as it was written, or is refused with the way out.

use serde_json::{Value, json};

use super::Folder;

const STREET: &str = "position,name,price,house_cost,rent,rent_1,rent_2,rent_3,rent_4,hotel";
const TINY: &str =
    "GO,go,,\nNet Loft,property,brown,1\nBoat Shed,property,brown,2\nPier,property,red,4";

fn with_sheet(sheet: &str) -> Folder {
    let folder = Folder::new();
    folder.write("b.csv", sheet);
    folder
}

fn printed(preset: &str) -> String {
    Folder::new().ok(&format!("rules {preset} --csv"))
}

#[track_caller]
fn board(sheet: &str) -> Value {
    with_sheet(sheet).settings("classic --rules b.csv")["board"].take()
}

#[track_caller]
fn assert_refused(game: &str, sheet: &str, message: &str) {
    with_sheet(sheet).fails(&format!("{game} --rules b.csv --games 1"), 2, message);
}

/// The board that the lines of a refusal give, with these answers in place of their question marks.
#[track_caller]
fn after_pasting(game: &str, sheet: &str, answers: &[&str]) -> Value {
    let folder = with_sheet(sheet);
    let refusal = folder.refusal(&format!("{game} --rules b.csv --games 1"));
    let mut answers = answers.iter();
    let answered = |line: &str| match !line.starts_with('#') && line.contains("\"?\"") {
        true => line.replacen("\"?\"", answers.next().expect(&refusal), 1) + "\n",
        false => format!("{line}\n"),
    };
    let (_, lines) = refusal.rsplit_once("\n\n").expect(&refusal);
    folder.write("r.toml", lines.lines().map(answered).collect::<String>());
    assert_eq!(answers.next(), None, "{refusal}");
    folder.settings(&format!("{game} --rules r.toml"))["board"].take()
}

#[test]
fn a_figure_is_played_as_its_heading_says() {
    let no_tax =
        printed("classic").replace("Income Tax,tax,,,,,,,,,,200", "Income Tax,tax,,,,,,,,,,0");
    let cases = [
        (no_tax.as_str(), "/4/amount", json!(0)),
        ("position,price\n5,0", "/5/price", json!(0)),
        ("position,rent,rent_1\n12,0,0", "/12/rents", json!([0, 0])),
        ("position,name,price\n38,Park Place,500", "/37/price", json!(500)),
        ("position,kind,price\n38,street,500", "/37/price", json!(500)),
        ("name,price\nBoardwalk,500\nBaltic Avenue,70", "/3/price", json!(70)),
        ("position,Rent (£)\n39,60", "/39/rents", json!([60, 200, 600, 1400, 1700, 2000])),
        (
            "position,Rent,Rent (1 house),Rent (2 houses),Rent (3 houses),Rent (4 houses),Rent (hotel)\n1,1,2,3,4,5,6",
            "/1/rents",
            json!([1, 2, 3, 4, 5, 6]),
        ),
        (
            "position,name,rent,rent_1,rent_2,rent_3,rent_4\n5,North Halt,,30,60,120,240",
            "/5/rents",
            json!([30, 60, 120, 240]),
        ),
        ("Position,Name,Price,Number\n1,Reed Walk,70,2\n3,Kiln Road,80,2", "/3/price", json!(80)),
        ("Number,Name,Price,Position\n2,Reed Walk,70,1\n2,Kiln Road,80,3", "/3/price", json!(80)),
        ("position,name,price\n1,Reed Walk,70,\n3,Kiln Road,80", "/1/price", json!(70)),
        ("position,name,Current owner\n1,Reed Walk,Ann", "/1/name", json!("Reed Walk")),
    ];
    for (sheet, key, value) in cases {
        assert_eq!(board(sheet).pointer(key), Some(&value), "{sheet}");
    }
}

#[test]
fn rents_are_read_under_the_headings_of_a_title_deed() {
    let headings = [
        "Rent,Rent with one house,Rent with two houses,Rent with three houses,Rent with four houses,Rent with a hotel",
        "RENT,With 1 House,With 2 Houses,With 3 Houses,With 4 Houses,With HOTEL",
        "Rent - site only,With a house,Two houses,Three houses (£),Four Houses,One hotel",
        "Rent without houses,Rent w/ 1 house,Rent for 2 houses,3 house rent,rent_four,Rent with 1 hotel",
        "RentWithNoHouses,RentWithOneHouse,RentTwoHouses,HouseThree,4House,RentFive",
    ];
    for headings in headings {
        let folder = with_sheet(&format!(
            "Position,Name,Cost,{headings}\n1,Mill Lane,70,3,15,40,100,180,270"
        ));
        let rents = &folder.settings("classic --rules b.csv")["board"][1]["rents"];
        assert_eq!(rents, &json!([3, 15, 40, 100, 180, 270]), "{headings}");
        assert_eq!(folder.warnings("classic --rules b.csv --games 1"), "", "{headings}");
    }
    assert_eq!(board("position,Cost of a house\n1,40")[1]["house"], 40);
    for not_a_rent in ["Hotel cost", "No. houses", "Rent with two hotels", "Rent with 6 houses"] {
        let sheet = format!("position,rent,{not_a_rent}\n1,3,50");
        assert_refused("classic", &sheet, &format!("{not_a_rent} is not understood"));
    }
}

#[test]
fn the_rent_of_a_whole_colour_is_checked_against_the_rules() {
    for heading in ["Rent with full colour set", "With a whole color group", "Monopoly rent"] {
        let warnings = |game: &str, row: &str| {
            let folder = with_sheet(&format!("position,price,rent,{heading}\n{row}"));
            folder.warnings(&format!("{game} --rules b.csv --games 1"))
        };
        assert_eq!(warnings("classic", "1,60,3,6"), "");
        assert_eq!(warnings("monopoly", "1,2,,4"), "");
        let odd = warnings("classic", "1,60,3,6\n3,60,4,12");
        assert!(odd.ends_with(&format!("the bare rent: (row 3, column {heading})\n")), "{odd}");
    }
    let read = board("position,rent,rent_set,rent_1,rent_2\n5,30,60,120,240\n12,5,12,,");
    assert_eq!(
        [&read[5]["rents"], &read[12]["rents"]],
        [&json!([30, 60, 120, 240]), &json!([5, 12])]
    );
}

#[test]
fn a_colour_or_a_kind_in_an_unknown_column_is_never_passed_over() {
    let brown = "name,price,monopoly\nOriental Avenue,100,brown";
    let refusals = [
        (brown, "monopoly is not understood, and may hold the colour"),
        (
            "name,price,band\nOriental Avenue,100,DarkBlue",
            "band is not understood, and may hold the colour",
        ),
        ("name,price,band\nOriental Avenue,100,#955436", "may hold the colour"),
        ("position,price,band\n1,60,brown\n3,60,sand", "may hold the colour"),
        ("position,price,Street group\n1,60,Docks", "may hold the colour"),
        ("position,price,band\n12,60,red", "may hold the colour"),
        ("position,price,class\n1,200,station", "class is not understood, and may hold the kind"),
        ("position,name,Tile type\n1,Night Boat,ferry", "may hold the kind"),
    ];
    for (sheet, message) in refusals {
        assert_refused("classic", sheet, message);
    }
    assert_refused("monopoly", "position,name,class\n3,Toll,tax", "may hold the kind");
    assert_eq!(after_pasting("classic", brown, &["colour"])[6]["colour"], "brown");
    assert_eq!(after_pasting("classic", brown, &["ignore"])[6]["colour"], "light blue");

    let harmless = [
        "name,price,monopoly\nOriental Avenue,110,LightBlue",
        "position,price,class\n6,110,street",
        "position,kind,colour,price,Owner,Notes\n6,street,light blue,110,Red,tax",
        "position,price,Owner\n6,110,Mr Brown",
    ];
    for sheet in harmless {
        let street = &board(sheet)[6];
        assert_eq!([&street["price"], &street["colour"]], [&json!(110), &json!("light blue")]);
    }
}

#[test]
fn a_figure_that_cannot_be_played_as_its_heading_says_is_refused() {
    let on_a_utility =
        format!("{STREET}\n27,Pump House,160,,,,,,,\n28,Kiln Road,270,150,23,115,340,820,990,1170");
    let refusals = [
        ("position,name,price\n38,Mill Lane,500", "there is of kind \"tax\""),
        ("position,name,price\n1,Boardwalk,500", "the preset has Boardwalk at position 39"),
        (&on_a_utility, "row 3, column position: the preset has no space of this kind there"),
        ("position,name,colour,price\n12,Electric Company,red,200", "no space of this kind there"),
        ("position,kind,price,rent\n4,tax,0,0", "0 may mean that nothing is paid"),
        ("position,amount,percent\n4,200,0", "0 percent would be no tax"),
        ("position,rent\n5,0", "give 4 rents side by side, not 1"),
        ("position;price\n1;60,50 €", "must be a whole number"),
    ];
    for (sheet, message) in refusals {
        assert_refused("classic", sheet, message);
    }
}

#[test]
fn a_street_that_a_whole_board_moves_takes_its_own_figures_along() {
    let names: Vec<String> = printed("classic")
        .lines()
        .map(|row| row.split(',').take(2).collect::<Vec<_>>().join(","))
        .collect();
    let swapped =
        names.join("\n").replace("1,Med", "39,Med").replace("39,Boardwalk", "1,Boardwalk");
    let (moved, usual) = (board(&swapped), board(&printed("classic")));
    assert_eq!([&moved[1], &moved[39]], [&usual[39], &usual[1]]);
}

#[test]
fn a_spaces_rents_have_one_source() {
    let mixed = format!("{STREET}\n1,A,60,50,3,15,45,120,200,300\n3,B,60,50,5,,,,,");
    let refusals = [
        ("position,name,price,Rent (hotel)\n39,Boardwalk,400,150", "a street needs six rents"),
        (&mixed, "row 3: a street needs six rents"),
        ("position,rent,With 1 House\n1,3,15", "a street needs six rents"),
        ("position,rent,rent_built\n1,3,15", "rent_built is not understood"),
        ("position,name,price_buy\n1,A,70", "price_buy is not understood, and may hold the price"),
        (
            "position,name,rent,rent_pair,rent_1,rent_2\n5,North Halt,30,60,120,240",
            "rent_pair is not",
        ),
        ("position,name,tax_due\n4,Toll,0", "tax_due is not understood"),
        ("position,rent,rent_1,rent_2\n5,30,120,240", "give 4 rents side by side, not 3"),
        (
            "position,rent,rent_1,rent_2,rent_3,rent_4\n5,25,25,50,100,200",
            "give 4 rents side by side, not 5",
        ),
        (
            "position,rent,rent_1,rent_2,rent_3,rent_4\n5,25,,50,100,200",
            "give 4 rents side by side",
        ),
    ];
    for (sheet, message) in refusals {
        assert_refused("classic", sheet, message);
    }
    assert_refused("monopoly", "position,price,rent_due\n1,2,3", "rent_due is not understood");
}

#[test]
fn a_whole_board_is_only_its_rows() {
    let with_total = format!("name,kind,colour,price\n{TINY}\nTotal,,,7");
    assert_refused("monopoly", &with_total, "row 6: \"Total\" has no kind and no colour");
    assert_eq!(after_pasting("monopoly", &with_total, &["ignore"]).as_array().unwrap().len(), 4);

    let junior = printed("junior");
    let unnumbered: Vec<&str> = junior.lines().map(|row| row.split_once(',').unwrap().1).collect();
    assert_refused(
        "monopoly",
        &(unnumbered[..24].join("\n") + "\nTotal,,,40"),
        "\"Total\" has no kind",
    );

    let rows: Vec<String> =
        [0, 1, 2, 4].iter().zip(TINY.lines()).map(|(at, row)| format!("{at},{row}")).collect();
    let with_gap = format!("position,name,kind,colour,price\n{}", rows.join("\n"));
    assert_refused("monopoly", &with_gap, "no row has position 3;");

    let kept: Vec<&str> =
        junior.lines().filter(|row| !row.starts_with("3,") && !row.starts_with("7,")).collect();
    let warnings = with_sheet(&kept.join("\n")).warnings("monopoly --rules b.csv --games 1");
    assert!(warnings.contains("keep the preset's spaces: 3 (chance) and 7 (Museum)"), "{warnings}");
}

#[test]
fn the_lines_of_a_refusal_make_the_sheet_load() {
    let french = "case;nom;couleur;prix;loyer\n1;Quai des Joncs;vert;70;3\n3;Rue du Four;vert;80;5";
    let four = json!({"kind": "property", "name": "Rue du Four", "colour": "vert", "price": 80, "house": 50, "rents": [5, 20, 60, 180, 320, 450]});
    assert_eq!(after_pasting("classic", french, &["position", "name", "price", "rent"])[3], four);

    let no_header = "1,Reed Walk,teal,70\n3,Kiln Road,teal,80";
    let read = after_pasting("classic", no_header, &["position", "name", "colour", "price"]);
    assert_eq!([&read[1]["price"], &read[3]["name"]], [&json!(70), &json!("Kiln Road")]);

    let own_kinds = "position,name,kind,price\n1,Reed Walk,street,70\n5,Night Boat,ferry,220\n20,Free Parking,plain,";
    let read = after_pasting("classic", own_kinds, &[]);
    assert_eq!([&read[5]["kind"], &read[5]["price"]], [&json!("railroad"), &json!(220)]);

    let near = "position,names,set_name,price,rent,rent_1h,rent_2h,rent_3h,rent_4h,rent_hotel\n1,Reed Walk,teal,70,3,15,45,120,200,300";
    let reed = json!({"kind": "property", "name": "Reed Walk", "colour": "teal", "price": 70, "house": 50, "rents": [3, 15, 45, 120, 200, 300]});
    assert_eq!(after_pasting("classic", near, &["colour"])[1], reed);

    let two_taxes = "position,kind,Price,Rent\n1,street,70,3\n4,tax,0,150\n38,tax,90,75";
    let read = after_pasting("classic", two_taxes, &[]);
    assert_eq!([&read[1]["price"], &read[4]["amount"], &read[38]["amount"]], [70, 150, 90]);

    let one_rent = "position,name,rent\n5,North Halt,20\n12,Pump House,0";
    let read = after_pasting("classic", one_rent, &["[20, 40, 80, 160]"]);
    assert_eq!(
        [&read[5]["rents"], &read[12]["rents"]],
        [&json!([20, 40, 80, 160]), &json!([4, 10])]
    );

    let twins = "position,Cost,Cost,Prêt (€)\n1,70,40,35";
    assert_eq!(after_pasting("classic", twins, &["house_cost"])[1]["house"], 40);

    let broad = printed("classic")
        .replace(",go,", ",Idle,")
        .replace(",jail,", ",Idle,")
        .replace(",free parking,", ",Idle,")
        .replace(",go to jail,", ",Jail,");
    assert_eq!(after_pasting("classic", &broad, &[]), board(&printed("classic")));
}

#[test]
fn a_refusal_names_every_cause() {
    let sheet = "position,name,kind,price,rent_due\n1,A,street,1.200,\n3,B,street,70,4\n5,C,ferry,200,\n7,D,tax,50,";
    let refusal = with_sheet(sheet).refusal("classic --rules b.csv");
    for cause in
        ["row 2, column price", "rent_due is not", "row 4, column kind", "row 5, column position"]
    {
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_largest_sheet_is_refused_in_a_short_message() {
    let headings: String = (0..198).map(|number| format!(",rent x{number}")).collect();
    let rows = format!("A,street{}\n", ",7".repeat(198)).repeat(498);
    let refusal =
        with_sheet(&format!("name,kind{headings}\nGO,go\n{rows}")).refusal("classic --rules b.csv");
    assert!(refusal.lines().count() < 250 && refusal.contains("\"rent x197\" = "), "{refusal}");
}

#[test]
fn a_rules_file_says_what_columns_and_kinds_mean() {
    let folder = with_sheet(
        "position,name,kind,price,Notes\n5,Night Boat,ferry,220,wet\n20,Free Parking,plain,,",
    );
    let rules = |lines: &str| folder.write("r.toml", format!("board = 'b.csv'\n{lines}"));
    let kinds = "[kinds]\nferry = 'station'\nplain = 'rest'\n";
    rules(&format!("{kinds}[columns]\nNotes = 'ignore'"));
    assert_eq!(folder.warnings("classic --rules r.toml --games 1"), "");
    assert_eq!(folder.settings("classic --rules r.toml")["board"][20]["kind"], "rest");

    folder.write("base.toml", format!("base = 'b.csv'\nboard.5.price = 9\n{kinds}feery = 'rest'"));
    assert_eq!(folder.settings("classic --rules base.toml")["board"][5]["price"], 9);
    let warnings = folder.warnings("classic --rules base.toml --games 1");
    assert!(warnings.contains("feery: no row of b.csv has this word"), "{warnings}");

    let mistakes = [
        ("[kinds]\nferry = 'railroad'", "End r.toml with these tables"),
        ("[kinds]\nferry = 'railroad'", "plain = \"free parking\"\nferry = \"railroad\""),
        ("[kinds]\nferry = 'railraod'", "line 3: ferry: \"railraod\" is not a kind of space"),
        ("[columns]\nNote = 'ignore'", "line 3: Note: b.csv has no such column"),
        ("[columns]\n6 = 'rent'", "b.csv has no such column"),
        ("[columns]\nNotes = '?'", "say what this column holds"),
        ("[columns]\nNotes = 'name'\n2 = 'name'", "the column Notes is name too"),
        ("[rents]\nstreet = [1, 2]", "line 3: street: [rents] is only for"),
        ("columns = 3", "takes keys of its own"),
    ];
    for (lines, message) in mistakes {
        rules(lines);
        folder.fails("classic --rules r.toml", 2, message);
    }
    folder.write("r.toml", kinds);
    folder.fails("classic --rules r.toml", 2, "belongs in the rules file that names a sheet");
}

#[test]
fn a_sheet_has_an_encoding_of_its_own() {
    let folder = Folder::new();
    folder.write("b.csv", b"position,name\n1,Caf\xe9");
    let rules = "players = ['Zoë', 'Al']\nboard = 'b.csv'\n";
    let line = "board_encoding = \"windows-1252\"";
    folder.write("r.toml", rules);
    folder.fails("monopoly --rules r.toml", 2, &format!("in r.toml, as in {line}"));
    folder.fails("monopoly --rules r.toml --encoding windows-1252", 2, line);
    folder.write("r.toml", format!("{rules}{line}"));
    let read = folder.settings("monopoly --rules r.toml");
    assert_eq!([&read["players"][0], &read["board"][1]["name"]], ["Zoë", "Café"]);
}

#[test]
fn a_preset_that_a_base_overrides_is_warned_of() {
    let folder = with_sheet(&printed("classic-uk"));
    folder.write("other.toml", "salary = 300");
    for base in ["classic-short", "other.toml"] {
        folder.write("r.toml", format!("base = '{base}'\nboard = 'b.csv'"));
        let warnings = folder.warnings("classic --rules r.toml --games 1");
        assert!(warnings.contains("preset: \"classic-uk\" was not used"), "{warnings}");
    }
}
