//! A coarse histogram of game lengths for each group of games.

use serde::{Deserialize, Serialize};

use super::GROUPS;
use super::interval::error_between_bots;
use crate::Merge;

/// Sixty-four groups cannot tell a higher correlation than this from a perfect one.
const MAX_CORRELATION: f64 = 0.9;

/// This is more bands than the longest possible game needs.
const MAX_BANDS: usize = 256;

/// The number of games of each group in each band of lengths, with eight bands to a doubling. This
/// shows how closely two scenarios' quantiles move together.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bands(Vec<u64>);

impl Bands {
    #[inline(always)]
    pub fn record(&mut self, number: u64, length: u32, games: u64) {
        // A float's exponent and its first three bits of fraction make a logarithmic scale.
        let scale = |length: u32| ((length as f32 + 8.0).to_bits() >> 20) as usize;
        let band = scale(length) - scale(0);
        if self.0.len() <= band * GROUPS {
            self.0.resize((band + 1) * GROUPS, 0);
        }
        self.0[band * GROUPS + number as usize % GROUPS] += games;
    }

    fn games(&self) -> u128 {
        self.0.iter().map(|&games| u128::from(games)).sum()
    }

    pub fn is_valid(&self, games: u64) -> bool {
        self.0.len().is_multiple_of(GROUPS)
            && self.0.len() <= MAX_BANDS * GROUPS
            && self.games() <= games.into()
    }

    /// The correlation, over groups, between being among the `shortest` games here and in `other`.
    pub fn correlation(&self, other: &Self, games: u64, shortest: [u64; 2]) -> Option<f64> {
        let (ours, theirs) =
            (self.residuals(games, shortest[0])?, other.residuals(games, shortest[1])?);
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let scale = (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
        (scale > 0.0).then(|| (dot(&ours, &theirs) / scale).min(MAX_CORRELATION))
    }

    /// How much more the number of games among about the `shortest` varies between some bots than
    /// chance alone would have it.
    pub fn inflation(&self, games: u64, shortest: u64, bots: usize) -> Option<f64> {
        let (residuals, share) = self.residuals_and_share(games, shortest)?;
        let by_chance = (games as f64 * share * (1.0 - share)).sqrt();
        (by_chance > 0.0).then(|| (error_between_bots(&residuals, bots) / by_chance).max(1.0))
    }

    fn residuals(&self, games: u64, shortest: u64) -> Option<[f64; GROUPS]> {
        Some(self.residuals_and_share(games, shortest)?.0)
    }

    /// For each group, its number of games among about the `shortest`, minus the number expected.
    /// `None` unless the bands hold all the `games`, since tallies of format 1 have no bands.
    fn residuals_and_share(&self, games: u64, shortest: u64) -> Option<([f64; GROUPS], f64)> {
        (self.games() == games.into()).then_some(())?;
        let so_far = self.0.chunks(GROUPS).scan([0; GROUPS], |sums, band| {
            sums.iter_mut().zip(band).for_each(|(sum, games)| *sum += games);
            Some(*sums)
        });
        let so_far: Vec<[u64; GROUPS]> = so_far.collect();
        let count = |groups: &[u64; GROUPS]| groups.iter().sum::<u64>();
        let short = so_far.iter().min_by_key(|short| count(short).abs_diff(shortest))?;
        let (all, share) = (so_far.last()?, count(short) as f64 / games as f64);
        Some((std::array::from_fn(|group| short[group] as f64 - share * all[group] as f64), share))
    }
}

impl Merge for Bands {
    fn merge(&mut self, later: Self) {
        self.0.resize(self.0.len().max(later.0.len()), 0);
        self.0.iter_mut().zip(later.0).for_each(|(sum, more)| *sum += more);
    }
}
