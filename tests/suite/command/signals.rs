use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::Folder;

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
fn ctrl_c_and_sigterm_write_the_games_finished_so_far() {
    for signal in ["INT", "TERM"] {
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
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&output.stderr).contains("Incomplete"));
        let meta = folder.json("stats.meta.json");
        assert_eq!((&meta["complete"], &meta["games"]), (&false.into(), &games.into()));
        assert_eq!(
            folder.read("stats.csv"),
            folder.ok(&format!("monopoly --games {games} --seed 1 --out -"))
        );
    }
}
