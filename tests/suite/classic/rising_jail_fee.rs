//! The house rule `jail_fee_rise`.

use simulate::games::classic::{Cause, Classic, Event, Release};
use simulate::{Game, Numbered, Seat};

use super::{PASSIVE, play};
use crate::support::{position_with_cash, toml};

const RISING: &str = "jail_fee_rise = 30\n";

#[test]
fn each_earlier_stay_raises_that_players_fee_however_it_ended() {
    for strategy in ["standard", "expert", "random"] {
        let game = Classic::new(&toml(RISING).with("strategy", strategy)).unwrap();
        let mut highest = 0;
        for number in 0..30 {
            let (mut events, mut stays) = (Vec::new(), [0; 4]);
            game.replay(1, number, &mut events);
            for pair in events.windows(2) {
                let Event::LeftJail { seat, by } = pair[1] else { continue };
                if by == Release::Fee {
                    let Event::Paid { amount, cause: Cause::JailFee, .. } = pair[0] else {
                        panic!("{pair:?}")
                    };
                    assert_eq!(amount.0, 50 + 30 * stays[seat.index()]);
                    highest = highest.max(amount.0);
                }
                stays[seat.index()] += 1;
            }
        }
        assert!(highest >= 140, "{highest}");
    }
}

#[test]
fn a_player_who_lacks_the_risen_fee_tries_for_a_double_or_is_let_off() {
    let rules = format!("{PASSIVE}{RISING}unpaid_jail_fee = 'waive'\n");
    let jailed = |rest: &str| {
        let played =
            play(&rules, &[&format!("in_jail = true, jail_stays = 2, {rest}"), ""], 1, &[4, 6]);
        (played.cash[0], played.rests[0])
    };
    assert_eq!(jailed("cash = 110"), (0, 20));
    assert_eq!(jailed("cash = 109"), (109, 40));
    assert_eq!(jailed("cash = 109, jail_tries = 2"), (109, 20));
}

#[test]
fn a_position_keeps_the_stays() {
    let rules = toml(&(position_with_cash(500, &["in_jail = true, jail_stays = 3", ""]) + RISING));
    let mut position = Classic::new(&rules).unwrap().position().unwrap();
    position.leave_jail().unwrap();
    let again = Classic::new(&position.settings(rules.clone())).unwrap().position().unwrap();
    let view = again.view();
    assert_eq!(view.cash(Seat::FIRST).0, 500 - 140);
    assert_eq!([0, 1].map(|seat| view.jail_fee(Seat::at(seat)).0), [170, 50]);

    let off = Classic::new(&rules.with("jail_fee_rise", 0)).unwrap().position().unwrap();
    assert_eq!(off.view().jail_fee(Seat::FIRST).0, 50);
}

#[test]
fn expert_tries_for_a_double_once_the_fee_is_dear() {
    let rules = format!("strategy = ['expert', 'passive']\n{RISING}");
    let rest = |stays| {
        play(&rules, &[&format!("in_jail = true, jail_stays = {stays}"), ""], 1, &[4, 6]).rests[0]
    };
    assert_eq!([rest(5), rest(12)], [20, 40]);
}
