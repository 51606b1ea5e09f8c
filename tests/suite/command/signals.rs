use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use super::{Folder, records};

pub fn send(signal: &str, child: &Child) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn a_signal_writes_the_games_finished_so_far_and_then_kills() {
    for (signal, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        let folder = Folder::new();
        let mut command = folder
            .command("monopoly --games 1e12 --seed 1 --threads 3 --out stats.csv --per-game -");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
        // Rows on the pipe show that play has begun.
        rows.nth(1_000).unwrap().unwrap();
        send(signal, &child);
        let games = 1_000 + rows.count();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(number));
        assert_eq!(folder.files(), ["stats.csv", "stats.meta.json"]);
        assert!(String::from_utf8_lossy(&output.stderr).contains("Incomplete"));
        let meta = folder.json("stats.meta.json");
        assert_eq!((&meta["complete"], &meta["games"]), (&false.into(), &games.into()));
        assert_eq!(
            folder.read("stats.csv"),
            folder.ok(&format!("monopoly --games {games} --seed 1 --out -"))
        );
    }
}

#[test]
fn a_stalled_write_says_so_at_the_first_signal_and_ends_at_the_second() {
    let folder = Folder::new();
    folder.ok("monopoly --games 99 --save run");
    assert!(Command::new("mkfifo").arg(folder.path("fifo")).status().unwrap().success());
    for line in ["monopoly --games 99", "merge run"] {
        let mut command = folder.command(&format!("{line} --out fifo --report r.html"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        folder.wait_for("r.html", &mut child);
        send("INT", &child);
        let said = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert!(said.contains("waiting for the write to fifo"), "{said}");
        send("INT", &child);
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        std::fs::remove_file(folder.path("r.html")).unwrap();
        assert_eq!(folder.files(), ["fifo", "run"]);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let line = format!(
        "trap '' HUP; exec '{}' monopoly --games 50k --per-game - -q --seed 1",
        env!("CARGO_BIN_EXE_simulate")
    );
    let mut child = Command::new("sh").args(["-c", &line]).stdout(Stdio::piped()).spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    rows.next().unwrap().unwrap();
    send("HUP", &child);
    assert_eq!((rows.count(), child.wait().unwrap().code()), (50_000, Some(0)));
}

/// Runs a command until it has written a file, stops it, and gives its standard error.
fn stopped_after(folder: &Folder, line: &str, file: &str) -> String {
    let mut command = folder.command(line);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    folder.wait_for(file, &mut child);
    send("INT", &child);
    String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn a_stopped_run_writes_beside_the_files_of_a_finished_one() {
    let folder = Folder::new();
    let outputs =
        "--seed 1 --save run.t --out x.csv --report x.html --per-game rows.csv --write x.toml";
    folder.ok(&format!("balance monopoly --players 2 --games 99 {outputs}"));
    let finished: Vec<_> = folder.files().into_iter().map(|it| (folder.read(&it), it)).collect();
    let line = format!("balance monopoly --players 2 --step 5 --games 1e12 {outputs}");
    let said = stopped_after(&folder, &line, "run.t.partial");
    assert!(
        said.contains("does not replace run.t, x.csv,") && said.contains("x.partial.toml"),
        "{said}"
    );
    for (text, name) in finished {
        assert!(folder.read(&name) == text, "{name} was replaced");
    }
    assert_eq!(folder.ok("merge run.t.partial --out -"), folder.read("x.partial.csv"));
    assert_eq!(folder.json("x.partial.meta.json")["complete"], false);
    assert!(folder.read("rows.partial.csv").lines().count() > 200);

    assert!(
        folder.warnings("merge run.t.partial --out x.csv --save run.t").contains("x.partial2.csv")
    );
    assert_eq!(records(&folder.ok("merge run.t --out -"))[0]["games"], "99");
}

#[test]
fn a_stopped_run_may_extend_the_file_that_it_goes_on_from() {
    let folder = Folder::new();
    folder.ok("monopoly --games 99 --save run");
    let mut child =
        folder.command("monopoly --resume run --save run --games 1e12 -q").spawn().unwrap();
    let first = folder.read("run");
    while folder.read("run") == first {
        assert!(child.try_wait().unwrap().is_none());
    }
    send("INT", &child);
    child.wait().unwrap();
    assert_eq!(folder.files(), ["run"]);
    assert!(folder.ok("merge run").contains("Incomplete"));
}

#[test]
fn checkpoints_go_on_after_one_has_failed() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("parts")).unwrap();
    let mut command = folder.command("monopoly --games 1e12 --save parts/run -q");
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    folder.wait_for("parts/run", &mut child);
    std::fs::rename(folder.path("parts"), folder.path("away")).unwrap();
    let said = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("cannot write parts/run"), "{said}");
    std::fs::create_dir(folder.path("parts")).unwrap();
    folder.wait_for("parts/run", &mut child);
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_stopped_run_names_its_files_once() {
    for quiet in ["", "--quiet"] {
        let folder = Folder::new();
        folder.ok("monopoly --games 9 --save r.tallies");
        let mut command =
            folder.command(&format!("monopoly --games 1e12 --save r.tallies {quiet}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        folder.wait_for("r.tallies.partial", &mut child);
        send("INT", &child);
        let output = child.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(said.matches("Wrote r.tallies.partial.").count(), 1, "{said}");
    }
}
