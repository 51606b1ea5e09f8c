//! A person who takes a seat, at the terminal.

use std::io::Write;

use super::console::remark;
use crate::bots::{DECISION, Decision};
use crate::text::{capitalised, fold};
use crate::{Error, Result};

/// Shows a decision, and reads the answer. The prompts go to standard error, apart from the story.
pub fn ask(decision: &mut Decision<'_>) -> Result<usize> {
    let name = if decision.name == DECISION { "your turn to decide" } else { decision.name };
    remark(&format!("\n{} ({})", capitalised(name), decision.seat));
    decision.sees.iter().for_each(|(key, fact)| remark(&format!("  {key}: {fact}")));
    let options: Vec<String> = decision.options.iter().map(ToString::to_string).collect();
    // To number options that are numbers would give one answer two meanings.
    let are_numbered = options.iter().all(|it| it.parse::<f64>().is_err());
    let offer = |(number, option): (usize, &String)| match are_numbered {
        true => format!("{number}) {option}"),
        false => option.clone(),
    };
    let offers: Vec<String> = (1..).zip(&options).map(offer).collect();
    loop {
        remark(&format!("Choose one of:  {}", offers.join("   ")));
        write!(std::io::stderr(), "> ").ok();
        let mut line = String::new();
        if std::io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
            return Err(Error::input("the input ended before the game did"));
        }
        let exact = options.iter().position(|it| it == line.trim());
        let named = || options.iter().position(|it| are_numbered && fold(it) == fold(&line));
        let numbered = || {
            line.trim()
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&it| are_numbered && it < options.len())
        };
        if let Some(choice) = exact.or_else(named).or_else(numbered) {
            return Ok(choice);
        }
    }
}
