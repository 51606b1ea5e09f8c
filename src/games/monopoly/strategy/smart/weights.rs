//! The weights that `fit_smart` found, in points of win rate. Changing them changes a seed's games.

use super::horizons::HORIZONS;

/// How many features an outlook has.
pub const FEATURES: usize = 9 + 5 * HORIZONS;
/// How many contexts there are. Each feature has a weight in each.
pub const CONTEXTS: usize = 4;

/// A row for each feature. The columns are: always, near the end, in the lead, in a close race.
pub const WEIGHTS: [[f32; CONTEXTS]; FEATURES] = [
    [-0.56, 4.66, -0.28, 4.75],     // my cash
    [-0.46, 3.05, -1.88, -5.94],    // rivals' cash
    [-11.42, 3.82, -15.65, -25.46], // I cannot pay
    [-7.48, 10.34, 1.87, 3.35],     // my risk of bankruptcy
    [-38.38, 42.42, 38.77, -32.93], // others' risk of bankruptcy
    [-21.47, -17.45, 21.63, 45.23], // others' risk of bankruptcy, times my lead
    [1.98, -3.96, -0.23, 0.63],     // my extra rent if I complete my colours
    [-1.55, 2.00, -0.36, 0.64],     // the same for my rivals
    [-6.86, -1.03, -0.84, 2.64],    // my cash plus my net flow soon
    [12.13, -14.66, 1.28, 5.54],    // next turn: my net flow
    [-28.33, 53.95, -1.72, -39.21], // next turn: my rent in
    [-10.32, 20.38, -1.32, -7.03],  // next turn: my purchases
    [-0.88, 3.23, 5.40, -8.00],     // next turn: rivals' net flow
    [-11.55, 34.16, -0.55, 1.65],   // next turn: my lead
    [-14.69, 2.87, 2.32, -7.59],    // soon: my net flow
    [48.17, -71.30, -3.85, 56.76],  // soon: my rent in
    [34.29, -51.83, 11.61, 16.77],  // soon: my purchases
    [2.90, 1.85, -5.92, 6.36],      // soon: rivals' net flow
    [2.05, 21.04, 1.99, -15.82],    // soon: my lead
    [7.84, 6.38, -4.18, 2.27],      // far: my net flow
    [-11.49, -1.63, 3.16, -12.29],  // far: my rent in
    [-8.92, 3.75, -9.00, -7.71],    // far: my purchases
    [-3.26, -8.07, -0.10, 2.53],    // far: rivals' net flow
    [21.50, -17.04, 5.64, 8.10],    // far: my lead
];
