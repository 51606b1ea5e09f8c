//! The tables that `choices` needs to play `greedy` and `random`.

use super::properties::Sets16;
use crate::lanes::Table16;

/// Who plays `greedy` and who `random`, with the properties ranked by price.
#[derive(Debug, Clone)]
pub struct Strategies {
    /// Indexed by seat plus starter: 255 if that player has the strategy. `None` if nobody has.
    pub greedy: Option<Table16>,
    pub random: Option<Table16>,
    /// The different prices, lowest first. A price's place here is its rank.
    pub prices: Vec<u8>,
    /// For each rank: the properties of that price, and those of at most that price.
    pub of_rank: Sets16,
    pub up_to_rank: Sets16,
    /// By each nibble of a set: the highest rank in it, and the lowest.
    pub highest: [Table16; 4],
    pub lowest: [Table16; 4],
}

impl Strategies {
    /// From each player's strategy and each property's price; `None` if all play `nearest`.
    pub fn compile(names: &[&str], by_property: &[u8]) -> Option<Self> {
        let players_of = |name| {
            let has_it = |sum: usize| if names[sum % names.len()] == name { u8::MAX } else { 0 };
            names.contains(&name).then(|| Table16::from_fn(has_it))
        };
        let (greedy, random) = (players_of("greedy"), players_of("random"));
        greedy.or(random)?;
        let mut prices = by_property.to_vec();
        prices.sort_unstable();
        prices.dedup();
        let ranks: Vec<usize> =
            by_property.iter().map(|&price| prices.partition_point(|&it| it < price)).collect();
        let set = |holds: &dyn Fn(usize) -> bool| {
            ranks.iter().enumerate().map(|(bit, &rank)| u16::from(holds(rank)) << bit).sum()
        };
        let within = |nibble: usize, members: usize| {
            let four = ranks.iter().skip(4 * nibble).take(4).enumerate();
            four.filter(move |(bit, _)| members >> bit & 1 == 1).map(|(_, &rank)| rank as u8)
        };
        Some(Self {
            greedy,
            random,
            of_rank: Sets16::from_fn(|this| set(&|rank| rank == this)),
            up_to_rank: Sets16::from_fn(|this| set(&|rank| rank <= this)),
            highest: [0, 1, 2, 3].map(|nibble| {
                Table16::from_fn(|members| within(nibble, members).max().unwrap_or(0))
            }),
            lowest: [0, 1, 2, 3].map(|nibble| {
                Table16::from_fn(|members| within(nibble, members).min().unwrap_or(15))
            }),
            prices,
        })
    }
}
