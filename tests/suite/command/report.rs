//! The report's text, completions and help. `scripts/tests` opens the report in a browser.

use super::Folder;

#[test]
fn every_command_writes_a_page_whose_command_reproduces_it() {
    let lines = [
        "monopoly --players \"<b>&,O'Neil\"",
        "higher-card",
        "classic --max-turns 5",
        "compare monopoly --vs players=2 --vs 'salary=3 jail_fee=2'",
        "sweep classic --vary player4.reserve=0,500",
        "sweep monopoly --vary players=2..3 --vary deck=random,cycle",
        "balance monopoly --players 2 --step 4",
    ];
    for (line, games) in lines.into_iter().zip([1, 40, 200].into_iter().cycle()) {
        let folder = Folder::new();
        folder.ok(&format!("{line} --games {games} --report first.html"));
        let page = folder.read("first.html");
        assert!(
            ["<script", "http:", "https:", "NaN", "<b>&"].iter().all(|text| !page.contains(text)),
            "{line}"
        );
        let command =
            page.split_once("class=\"command\">simulate ").unwrap().1.split_once('<').unwrap().0;
        let command = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&amp;", "&")]
            .iter()
            .fold(command.to_owned(), |text, (entity, plain)| text.replace(entity, plain));
        folder.ok(&format!("{command} --report second.html"));
        assert_eq!(folder.read("second.html"), page, "{line}");
    }
}

#[test]
fn completions_and_help_know_every_command() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = folder.ok(&format!("completions {shell}"));
        assert!(script.contains("higher-card") && script.contains("precision"), "{shell}");
    }
    for command in
        ["", "monopoly", "classic", "play", "rules", "compare", "sweep", "balance", "merge"]
    {
        assert!(folder.ok(&format!("{command} --help")).contains("Example"), "{command}");
    }
    assert_eq!(folder.ok("--version").trim(), concat!("simulate ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn no_color_turns_colour_off() {
    let folder = Folder::new();
    let help = |no_color| {
        let mut command = folder.command("--help");
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output().unwrap().stdout
    };
    assert!(help("").contains(&0x1b) && !help("1").contains(&0x1b));
}
