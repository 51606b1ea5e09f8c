//! The progress bar, and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{Error, Result};

/// A count on standard error, which indicatif draws only on a terminal.
pub fn bar(quiet: bool) -> ProgressBar {
    if quiet {
        return ProgressBar::hidden();
    }
    ProgressBar::no_length()
        .with_finish(ProgressFinish::AndClear)
        .with_style(style("Searching: {human_pos} games  {rate}"))
}

/// Makes the count a bar, for play whose end is known.
pub fn aim(bar: &ProgressBar) {
    bar.set_style(style("{wide_bar} {percent:>3}%  {human_pos} games  {rate}  {eta} left"));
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

/// A flag that Ctrl-C and SIGTERM set from now on, in place of ending the process.
pub fn stop_flag() -> Result<Arc<AtomicBool>> {
    let catch = |signal, flag: &Arc<AtomicBool>| {
        let failed = |cause| Error::Failure(format!("cannot catch signal {signal}: {cause}"));
        signal_hook::flag::register(signal, flag.clone()).map_err(failed)
    };
    let stop = Arc::default();
    catch(SIGINT, &stop)?;
    catch(SIGTERM, &stop)?;
    // A limit on file size then fails a write, like a full disk, and the draft is cleared away.
    #[cfg(unix)]
    catch(signal_hook::consts::SIGXFSZ, &Arc::default())?;
    Ok(stop)
}
