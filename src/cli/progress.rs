//! The progress bar.

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

/// A count on standard error, which indicatif draws only on a terminal.
pub fn bar(quiet: bool) -> ProgressBar {
    if quiet {
        return ProgressBar::hidden();
    }
    ProgressBar::no_length()
        .with_finish(ProgressFinish::AndClear)
        .with_style(style("Searching: {human_pos} games  {rate}"))
}

/// Turns the count into a bar, once the number of games to play is known.
pub fn start_bar(bar: &ProgressBar, task: &'static str) {
    bar.set_prefix(task);
    bar.set_style(style("{prefix}{wide_bar} {percent:>3}%  {human_pos} games  {rate}  {eta} left"));
    bar.reset();
}

fn style(template: &str) -> ProgressStyle {
    let write_rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        out.write_str(&rate(state.per_sec())).ok();
    };
    ProgressStyle::with_template(template)
        .expect("the template is valid")
        .with_key("rate", write_rate)
}

pub fn rate(games_per_second: f64) -> String {
    match games_per_second {
        ..1e6 => format!("{} games/s", crate::text::grouped(games_per_second as u64)),
        _ => format!("{:.1} million games/s", games_per_second / 1e6),
    }
}
