//! Bids that are more than the bidder's cash.

use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::{Classic, Decision, Event, Strategy};
use simulate::{Game, Numbered, Player, Script};

use crate::support::{position_with_cash, toml};

/// It declines every deed, and then bids without limit.
#[derive(Debug)]
struct Reckless {
    raises: bool,
}

impl Strategy for Reckless {
    fn buys(&self, _decision: &mut Decision<'_>, _property: SpaceId) -> bool {
        false
    }

    fn bid(&self, _decision: &mut Decision<'_>, _property: SpaceId) -> Option<Money> {
        Some(Money(i64::MAX))
    }

    fn raises_to_bid(&self) -> bool {
        self.raises
    }
}

/// Who wins Oriental Avenue, and their cash then. A can raise $30 + $175 + $200 + 2 × $100.
fn auction(raises: bool, rival: i64) -> (usize, i64) {
    let mine = format!("cash = 30, {}", super::built(&[(37, 1), (39, 1)]));
    let rules = toml(&position_with_cash(0, &[&mine, &format!("cash = {rival}")]));
    let game = (Classic::new(&rules.set("deck", "random").set("max_turns", 1)).unwrap())
        .with_strategy(Player::at(0), Reckless { raises })
        .with_strategy(Player::at(1), Reckless { raises: false });
    let mut events = Vec::new();
    game.play(&mut Script::new([2, 4]), &mut events);
    let winner = |event| match event {
        Event::Standing { seat, cash, properties, .. } if properties.contains(SpaceId::at(6)) => {
            Some((seat.index(), cash.0))
        }
        _ => None,
    };
    events.into_iter().find_map(winner).unwrap()
}

#[test]
fn a_strategy_bids_all_that_it_can_raise_only_if_it_says_so() {
    assert_eq!(auction(false, 604), (1, 604 - 31));
    assert_eq!(auction(true, 604), (0, 0));
    assert_eq!(auction(true, 606), (1, 0));
}

#[test]
fn expert_mortgages_to_keep_a_colour_from_a_rival() {
    let seats = ["cash = 50, owns = [8, 9]", "cash = 0, owns = [5, 15, 25, 12]"];
    let played = super::play("strategy = ['standard', 'expert']", &seats, 1, &[2, 4]);
    assert!(played.owns[1].contains(&6) && !played.mortgaged.is_empty(), "{played:?}");
}

#[test]
fn expert_sells_houses_rather_than_let_a_rival_have_a_colour_for_a_song() {
    let mine = format!("cash = 0, {}", super::built(&[(1, 4), (3, 4)]));
    let seats = ["cash = 30, at = 13, owns = [16, 18]", &mine];
    let played = super::play("strategy = ['standard', 'expert']", &seats, 1, &[2, 4]);
    assert!(played.owns[1].contains(&19) && !played.houses.is_empty(), "{played:?}");
}
