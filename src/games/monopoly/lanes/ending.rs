//! Who has won, in every lane at once.

use fearless_simd::Simd;

use super::games::{Games, OUTGROWN, Properties};
use super::step::bit;
use super::tables::{FULL_PURSE, SEATS, Tables};
use crate::games::board::MAX_DRAWS_A_TURN;
use crate::games::board::counters::Ending;
use crate::lanes::{BYTES_A_WORD, Bytes, Mask};

/// How the games would come out if they ended now.
pub struct Verdict<S: Simd> {
    /// The lanes whose result is plain. Ties and full purses go to the reference engine.
    pub is_plain: Mask<S>,
    pub is_bankruptcy: Mask<S>,
    pub has_winner: Mask<S>,
    pub winner: Bytes<S>,
    pub winners_properties: Properties<S>,
}

/// Stops the games that might overflow a byte, or reach the cap on a turn's draws, in the next
/// word's worth of steps.
#[inline(always)]
pub fn stop_long_games<S: Simd>(games: &mut Games<S>) {
    const STEPS: u8 = BYTES_A_WORD as u8;
    let moves_by_card = games.landings - games.turns;
    let fits = games.landings.at_most(u8::MAX - 1 - STEPS)
        & moves_by_card.at_most(MAX_DRAWS_A_TURN - 1 - STEPS);
    games.stop(games.playing & !fits, OUTGROWN);
}

/// The richest of the contenders wins; if they are level, the one with the dearest properties.
#[inline(always)]
pub fn verdict<S: Simd>(simd: S, games: &Games<S>, tables: &Tables) -> Verdict<S> {
    let zero = Bytes::splat(simd, 0);
    let is_bankruptcy = !games.ending.equals(bit(Ending::TurnLimit));
    let has_winner = is_bankruptcy | Mask::splat(simd, tables.richest_wins_at_limit);

    // Scores are one more than the amounts, so that 0 is left for a seat that is out of the race.
    let (mut scores, mut fullest) = ([zero; SEATS], zero);
    for (seat, score) in scores.iter_mut().enumerate() {
        let is_seated = Mask::splat(simd, seat < tables.players.into());
        *score =
            (games.cash[seat] + 1).only(is_seated & !(is_bankruptcy & games.me.equals(seat as u8)));
        fullest = fullest.max(games.cash[seat]);
    }
    let most_cash = highest(scores);
    for (seat, score) in scores.iter_mut().enumerate() {
        let owned = games.owned_by([Mask::splat(simd, seat & 1 == 1), Mask::splat(simd, seat > 1)]);
        *score = worth(simd, owned, tables).saturating_add(1).only(score.equals(most_cash));
    }
    let most_worth = highest(scores);
    let (mut winner, mut winners) = (zero, zero);
    for (seat, score) in scores.into_iter().enumerate() {
        winner = winner.or_where(score.equals(most_worth), seat as u8);
        winners = winners.counting(score.equals(most_worth));
    }

    let fits = (games.ending & OUTGROWN).is_zero() & !fullest.equals(FULL_PURSE);
    let winners_properties = games.owned_by([!(winner & 1).is_zero(), !(winner & 2).is_zero()]);
    Verdict {
        is_plain: fits & (winners.equals(1) | !has_winner),
        is_bankruptcy,
        has_winner,
        winner,
        winners_properties,
    }
}

#[inline(always)]
fn highest<S: Simd>([a, b, c, d]: [Bytes<S>; SEATS]) -> Bytes<S> {
    a.max(b).max(c.max(d))
}

/// The sum of the prices, up to a full byte. Two full bytes look like a tie, and get replayed.
#[inline(always)]
fn worth<S: Simd>(simd: S, Properties([low, high]): Properties<S>, tables: &Tables) -> Bytes<S> {
    let [a, b, c, d] = &tables.worth;
    let first = a.at(simd, low & 15).saturating_add(b.at(simd, low >> 4));
    first.saturating_add(c.at(simd, high & 15).saturating_add(d.at(simd, high >> 4)))
}
