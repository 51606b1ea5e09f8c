//! A game told in words.

use super::Event;
use crate::any_game::Narrate;
use crate::cards::Card;
use crate::text::{counted, listed};
use crate::{Numbered, Observer};

/// The observer that tells a game of Higher Card round by round.
#[derive(Debug)]
pub struct Narrator<'g> {
    players: &'g [String],
    /// The name of each seat, and the cards dealt to it.
    seats: Vec<(&'g str, Vec<Card>)>,
    text: String,
}

impl<'g> Narrator<'g> {
    pub(super) fn of(players: &'g [String]) -> Self {
        Self { players, seats: Vec::new(), text: String::new() }
    }
}

impl Observer<Event> for Narrator<'_> {
    fn observe(&mut self, event: &Event) {
        let line = match *event {
            Event::Seated { seat, player } => {
                self.seats.truncate(seat.index());
                return self.seats.push((&self.players[player], Vec::new()));
            }
            Event::Dealt { seat, card } => return self.seats[seat].1.push(card),
            Event::RoundBegan { round } => {
                for (number, (name, hand)) in (1..).zip(&self.seats).filter(|_| round == 1) {
                    self.text +=
                        &format!("Seat {number}: {name}, with the {}.\n", listed(hand, "and"));
                }
                format!("\nRound {round}")
            }
            Event::Played { seat, card } => format!("  {} plays the {card}.", self.seats[seat].0),
            Event::WonRound { seat } => format!("  {} wins the round.", self.seats[seat].0),
            Event::Ended { winners } => {
                let names = listed(winners.iter().map(|seat| self.seats[seat].0), "and");
                format!("\n{names} {}.", if winners.len() == 1 { "wins" } else { "share the win" })
            }
            Event::Standing { seat, rounds_won } => {
                format!("  {} won {}.", self.seats[seat].0, counted(rounds_won.into(), "round"))
            }
        };
        self.text += &(line + "\n");
    }
}

impl Narrate<Event> for Narrator<'_> {
    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}
