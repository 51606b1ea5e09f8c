//! No output replaces an input, and what a Windows shell passes on is understood.

use super::Folder;

#[test]
fn no_output_replaces_a_file_that_a_rules_file_names() {
    let folder = Folder::new();
    folder.write("board.csv", folder.ok("rules junior --csv"));
    folder.write("house.toml", "board = 'board.csv'");
    folder.ok("monopoly --rules house.toml --games 9 --save run");
    // Like a name in another case, a hard link is another name for the same file.
    std::fs::hard_link(folder.path("board.csv"), folder.path("other.csv")).unwrap();
    let commands = [
        "monopoly --rules house.toml --games 9",
        "compare monopoly --vs rules=house.toml --games 9",
        "sweep monopoly --vary rules=junior,house.toml --games 9",
    ];
    for command in commands {
        for output in ["--out board.csv", "--out other.csv"] {
            folder.fails(&format!("{command} {output}"), 2, "is read by this run");
        }
    }
    // A saved run has only the names of its files. Under another name, a file is replaced, not written to.
    let board = folder.read("board.csv");
    for command in ["monopoly --resume run --games 99", "merge run"] {
        folder.fails(&format!("{command} --out board.csv"), 2, "may be read by this run's game");
        folder.ok(&format!("{command} --out other.csv"));
        assert_eq!(folder.read("board.csv"), board);
    }
    folder.write("base.toml", "rounds = 2");
    folder.write("cards.toml", "base = 'base.toml'");
    let exact = "compare higher-card --vs rules=cards.toml --exact --out base.toml";
    folder.fails(exact, 2, "is read by this run");
}

#[test]
fn merge_names_every_bad_part() {
    let folder = Folder::new();
    for part in [1, 4, 6] {
        folder.ok(&format!("higher-card --games 60 --seed 1 --shard {part}/6 --save {part}.t"));
    }
    for message in ["parts 2/6 to 3/6 are missing", "part 5/6 is missing", "given twice"] {
        folder.fails("merge 1.t 4.t 6.t 6.t", 2, message);
    }
    folder.write("2.t", "no tallies");
    folder.ok("higher-card --games 60 --seed 2 --shard 3/6 --save 3.t");
    for message in ["cannot use 2.t", "3.t is not of the same run", "cannot use 5.t"] {
        folder.fails("merge 1.t 2.t 3.t 4.t 5.t 6.t", 2, message);
    }
}

#[test]
fn patterns_and_single_quotes_work_where_the_shell_leaves_them() {
    let folder = Folder::new();
    let run = "higher-card --games 60 --seed 1";
    for part in 1..=2 {
        folder.ok(&format!(r#"{run} --players "'Ann,Ben'" --shard {part}/2 --save {part}.t"#));
    }
    assert_eq!(
        folder.ok("merge *.t --out -"),
        folder.ok(&format!("{run} --players Ann,Ben --out -"))
    );
    let summary = folder.ok(&format!("{run} --players 'Ann Lee,Ben'"));
    assert!(summary.contains(r#"--players "Ann Lee,Ben" --seed 1 --game"#), "{summary}");
}

#[test]
fn what_would_fill_the_disk_or_the_memory_is_refused() {
    let folder = Folder::new();
    folder.fails("classic --per-turn turns.csv", 2, "--per-turn needs --games");
    let sweep = "sweep monopoly --vary salary=1..50 --vary jail_fee=1..50 --timeline";
    folder.fails(sweep, 2, "GB of memory");
}
