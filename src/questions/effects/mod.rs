//! What each setting does to a figure, on average over the other settings. `sensitivity` and large
//! sweeps both rank their settings by this.

mod figure;
mod profile;
mod ranked;

pub use figure::{Figure, Reading};
pub use profile::{Noise, Profile};
pub use ranked::{RankedEffects, charts};
