//! The progress bar, and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{Error, Result};

/// A bar on standard error, which indicatif draws only on a terminal.
pub fn bar(quiet: bool) -> ProgressBar {
    if quiet {
        return ProgressBar::hidden();
    }
    let write_rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        out.write_str(&rate(state.per_sec())).ok();
    };
    let style = ProgressStyle::with_template(
        "{msg}{wide_bar} {percent:>3}%  {human_pos} games  {rate}  {eta} left",
    );
    let style = style.expect("the template is valid").with_key("rate", write_rate);
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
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
