//! What the narrators of the Monopoly games share: names, cash and the closing lines.

use super::{Account, Basics, Money, Names, SpaceId};
use crate::currency::Currency;
use crate::text::{counted, listed};
use crate::{Numbered, Player, Seat, Set};

/// The text of a game so far, with the names and the cash that it needs.
#[derive(Debug)]
pub struct Story<'g> {
    players: &'g [String],
    spaces: &'g Names,
    currency: Currency,
    /// The name and cash of each seat.
    seats: Vec<(&'g str, Money)>,
    turns: u32,
    at_limit: bool,
    pub text: String,
}

impl<'g> Story<'g> {
    pub fn new(basics: &'g Basics, spaces: &'g Names) -> Self {
        Self {
            players: &basics.players,
            currency: basics.currency,
            spaces,
            seats: Vec::new(),
            turns: 0,
            at_limit: false,
            text: String::new(),
        }
    }

    pub fn name(&self, seat: Seat) -> &'g str {
        self.seats[seat].0
    }

    pub fn space(&self, space: SpaceId) -> &'g str {
        self.spaces.name(space)
    }

    pub fn spaces(&self, spaces: Set<SpaceId>) -> String {
        listed(spaces.iter().map(|space| self.space(space)), "and")
    }

    fn holdings(&self, properties: Set<SpaceId>) -> String {
        if properties.is_empty() { "nothing".to_owned() } else { self.spaces(properties) }
    }

    pub fn money(&self, amount: Money) -> String {
        self.currency.show(amount.0)
    }

    fn account(&self, account: Account) -> &'g str {
        match account {
            Account::Bank => "the bank",
            Account::Pot => "the pot",
            Account::Seat(seat) => self.name(seat),
        }
    }

    /// One indented line of what a seat does.
    pub fn say(&mut self, seat: Seat, deed: impl std::fmt::Display) {
        self.text += &format!("  {} {deed}.\n", self.name(seat));
    }

    pub fn seated(&mut self, seat: Seat, player: Player, cash: Money) {
        self.seats.truncate(seat.index());
        self.seats.push((&self.players[player], cash));
        self.text +=
            &format!("Seat {}: {}, with {}.\n", seat.number(), self.name(seat), self.money(cash));
    }

    /// Describes a seat's position at the start of a game in progress.
    pub fn placed(
        &mut self,
        seat: Seat,
        at: SpaceId,
        in_jail: bool,
        properties: Set<SpaceId>,
        cards: usize,
    ) {
        let place = if in_jail { "in jail".to_owned() } else { format!("at {}", self.space(at)) };
        let owns = self.holdings(properties);
        let holds = if cards > 0 {
            format!(", holds {}", counted(cards as u64, "card"))
        } else {
            String::new()
        };
        self.say(seat, format!("is {place}{holds} and owns {owns}"));
    }

    pub fn turn(&mut self, turn: u32, seat: Seat) {
        self.turns = turn;
        self.text +=
            &format!("\nTurn {turn}: {} ({})\n", self.name(seat), self.money(self.seats[seat].1));
    }

    pub fn payment(&mut self, from: Account, to: Account, amount: Money, purpose: &str) {
        if let Account::Seat(payee) = to {
            self.seats[payee].1 += amount;
        }
        let shown = self.money(amount);
        match (from, to) {
            (Account::Seat(payer), _) => {
                self.seats[payer].1 -= amount;
                let (payee, left) = (self.account(to), self.money(self.seats[payer].1));
                self.say(payer, format!("pays {payee} {shown} {purpose}, and has {left}"));
            }
            (_, Account::Seat(payee)) => {
                let cash = self.money(self.seats[payee].1);
                self.say(payee, format!("collects {shown} {purpose}, and has {cash}"));
            }
            _ => self.text += &format!("  The bank puts {shown} in the pot.\n"),
        }
    }

    pub fn reached_limit(&mut self) {
        self.at_limit = true;
    }

    pub fn ended(&mut self, winners: Set<Seat>) {
        let turns = counted(self.turns.into(), "turn");
        let names = listed(winners.iter().map(|seat| self.name(seat)), "and");
        let verdict = match winners.len() {
            0 => "Nobody wins".to_owned(),
            1 => format!("{names} wins"),
            _ => format!("{names} share the win"),
        };
        let when = if std::mem::take(&mut self.at_limit) { "at the limit of" } else { "after" };
        self.text += &format!("\n{verdict} {when} {turns}.\n");
    }

    pub fn standing(&mut self, seat: Seat, cash: Money, properties: Set<SpaceId>) {
        let owns = self.holdings(properties);
        self.say(seat, format!("ends with {} and owns {owns}", self.money(cash)));
    }
}
