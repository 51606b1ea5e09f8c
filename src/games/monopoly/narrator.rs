//! A game told in words.

use super::rules::Rules;
use super::{Cause, Event, Release};
use crate::Observer;
use crate::any_game::Narrate;
use crate::games::board::{Money, Opening, SpaceId, Story};

/// The observer that tells a game of Monopoly Junior turn by turn.
#[derive(Debug)]
pub struct Narrator<'g> {
    rules: &'g Rules,
    story: Story<'g>,
}

impl<'g> Narrator<'g> {
    pub(super) fn of(rules: &'g Rules) -> Self {
        Self { rules, story: Story::new(&rules.basics, &rules.names) }
    }

    fn purpose(&self, cause: Cause) -> String {
        match cause {
            Cause::Rent(space) => format!("in rent for {}", self.story.space(space)),
            Cause::Purchase(space) => format!("for {}", self.story.space(space)),
            Cause::Card => "for the card".to_owned(),
            Cause::JailFee => "to leave jail".to_owned(),
            Cause::Tax => "in tax".to_owned(),
            Cause::Salary => format!("at {}", self.story.space(SpaceId::GO)),
            Cause::FreeParking => "from the pot".to_owned(),
        }
    }
}

impl Observer<Event> for Narrator<'_> {
    fn observe(&mut self, event: &Event) {
        let name = |space| self.rules.names.name(space);
        let (seat, deed) = match *event {
            Event::Seated { seat, player, cash } => {
                self.story.seated(seat, player, cash);
                if let Opening::InProgress { .. } = self.rules.basics.opening {
                    let it = &self.rules.start.seats[seat];
                    self.story.placed(seat, it.at, it.in_jail, it.properties, it.cards.len());
                }
                return;
            }
            Event::TurnBegan { turn, seat } => return self.story.turn(turn, seat),
            Event::Rolled { seat, die } => (seat, format!("rolls {die}")),
            Event::LeftJail { seat, by: Release::Card } => {
                (seat, "uses the jail card, and is free".into())
            }
            Event::LeftJail { seat, by: Release::Waiver } => {
                (seat, "cannot pay the jail fee, and is let off".into())
            }
            Event::LeftJail { by: Release::Fee, .. } => return,
            Event::PlayedToken { seat } => (seat, "plays the token card".into()),
            Event::Landed { seat, space } => (seat, format!("moves to {}", name(space))),
            Event::Drew { seat, card } => {
                (seat, format!("draws \"{}\"", self.rules.card_text(card)))
            }
            Event::Kept { seat, .. } => (seat, "keeps the card".into()),
            Event::Paid { from, to, amount, cause } => {
                return self.story.payment(from, to, amount, &self.purpose(cause));
            }
            Event::Acquired { seat, space } => (seat, format!("now owns {}", name(space))),
            Event::Jailed { seat } => (seat, "goes to jail".into()),
            Event::Sent { seat, space } => (seat, format!("is sent to {}", name(space))),
            Event::Bankrupt { seat, owed: Money::ZERO, .. } => {
                (seat, "has nothing left, and is bankrupt".into())
            }
            Event::Bankrupt { seat, owed, cause } => {
                let owed = self.story.money(owed);
                (seat, format!("cannot pay {owed} {}, and is bankrupt", self.purpose(cause)))
            }
            Event::ReachedLimit => return self.story.reached_limit(),
            Event::Ended { winners } => return self.story.ended(winners),
            Event::Standing { seat, cash, properties, .. } => {
                return self.story.standing(seat, cash, properties);
            }
        };
        self.story.say(seat, deed);
    }
}

impl Narrate<Event> for Narrator<'_> {
    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.story.text)
    }
}
