//! Positions from play, each with what came of it.

use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::fitting::{self, Chances, Features};
use simulate::games::classic::{Action, Position, Trade, View};
use simulate::{Luck, Seat, Set, Stream};

use crate::tables::Table;

/// One turn in so many is looked at.
const TURNS_A_LOOK: usize = 8;
/// How much of a target comes from beyond the next look, and not from the estimate there: TD(λ).
const LAMBDA: f32 = 0.9;
const MAX_LOOKS: usize = 60;
/// Each game is also played on from so many of its positions, after a move made at random.
const BRANCHES: usize = 3;
const LOOKS_IN_A_BRANCH: usize = 7;

/// The features of one position, and the chance to learn, for each player who is still in it.
pub struct Sample {
    pub features: Vec<Features>,
    pub targets: Vec<f32>,
}

/// What the estimate made of one position of a game.
struct Look {
    playing: Set<Seat>,
    features: Vec<Features>,
    chances: Chances,
    luck_so_far: Chances,
}

impl Look {
    fn new(table: &Table, view: &View<'_>, luck_so_far: Chances) -> Self {
        let (features, chances) = (table.estimate.features(view), table.estimate.chances(view));
        Self { playing: view.playing(), features, chances, luck_so_far }
    }
}

/// Good play never tries most moves, and yet the estimate must know what they are worth. So the
/// game's own positions are joined by those of its branches.
pub fn of_a_game(table: &Table, seed: u64, number: u64) -> Vec<Sample> {
    let whim = &mut Stream::new(!seed, number);
    let stream = &mut Stream::new(seed, number);
    let mut positions = Vec::new();
    let mut samples = play(table, None, Vec::new(), stream, whim, &mut positions);
    samples.retain(|_| table.counts);
    // Those in which deals are on offer count three times.
    let is_lively = |it: &&Position| !fitting::deals(&it.view()).is_empty();
    let lively = positions.iter().filter(is_lively);
    let choices: Vec<_> = positions.iter().chain(lively.clone()).chain(lively).collect();
    for _ in (0..BRANCHES).filter(|_| !choices.is_empty()) {
        let start = choices[whim.below(choices.len())];
        let mut position =
            start.seen_by(any(start.view().playing(), whim).expect("somebody plays"));
        let partners = make_any_move(table, &mut position, whim);
        for seat in partners.iter() {
            position = position.seen_by(seat);
            table.estimate.build(&mut position);
        }
        let first = Look::new(table, &position.view(), Chances::default());
        samples.extend(play(table, Some(&position), vec![first], stream, whim, &mut Vec::new()));
    }
    samples
}

fn play(
    table: &Table,
    from: Option<&Position>,
    mut looks: Vec<Look>,
    stream: &mut Stream,
    whim: &mut Stream,
    positions: &mut Vec<Position>,
) -> Vec<Sample> {
    let (game, most) = match from {
        None => (&table.game, MAX_LOOKS),
        Some(_) => (&table.of_experts, LOOKS_IN_A_BRANCH),
    };
    let rollout = table.estimate.roll_out(game, from, stream, &mut |view, luck| {
        if whim.below(TURNS_A_LOOK) == 0 {
            looks.push(Look::new(table, view, *luck));
            positions.extend(from.is_none().then(|| view.position()));
        }
        looks.len() <= most
    });
    let (mut ahead, mut luck) = match looks.len() > most {
        true => looks.pop().map(|last| (last.chances, last.luck_so_far)).expect("there is one"),
        false => (rollout.result, rollout.luck),
    };
    let sample = |look: Look| {
        let target = Chances::new(|seat| ahead[seat] - (luck[seat] - look.luck_so_far[seat]));
        ahead = Chances::new(|seat| LAMBDA * target[seat] + (1.0 - LAMBDA) * look.chances[seat]);
        luck = look.luck_so_far;
        Sample {
            features: look.features,
            targets: look.playing.iter().map(|it| target[it]).collect(),
        }
    };
    looks.into_iter().rev().map(sample).collect()
}

fn any<T: simulate::Numbered>(items: Set<T>, whim: &mut Stream) -> Option<T> {
    items.iter().nth(whim.below(items.len().max(1)))
}

/// Gives the seats that took part. A move that the rules forbid is not made.
fn make_any_move(table: &Table, position: &mut Position, whim: &mut Stream) -> Set<Seat> {
    let before = position.clone();
    let view = before.view();
    let me = view.me();
    let mut deals = fitting::deals(&view);
    let mut deal = match whim.below(10) {
        0 => {
            for _ in 0..=whim.below(6) {
                any(view.deeds(me), whim).map(|deed| position.act(Action::Mortgage(deed)));
            }
            return Set::EMPTY;
        }
        1 | 2 if !view.unowned().is_empty() => {
            let deed = any(view.unowned(), whim).expect("the bank has one");
            let bid = view.price(deed) * whim.below(30) as i64 / 10;
            position.win_auction(me, deed, bid.min(view.cash(me))).ok();
            return Set::of(me);
        }
        4.. if !deals.is_empty() => deals.swap_remove(whim.below(deals.len())),
        _ => {
            let with = any(view.playing() - Set::of(me), whim).expect("there is a rival");
            let mut some =
                |seat| (0..whim.below(4)).filter_map(|_| any(view.deeds(seat), whim)).collect();
            vec![Trade::new(with, some(with), some(me))]
        }
    };
    let mut means = view.cash(me) + view.deeds(me).iter().map(|it| view.loan(it) / 2).sum();
    for trade in &mut deal {
        let value = |deeds: Set<SpaceId>| deeds.iter().map(|it| view.price(it)).sum::<Money>();
        let most = means.min(value(trade.gets) * 8);
        let least = view.cash(trade.with).min(value(trade.gives) * 8) * -1;
        trade.pays = least + Money(whim.below((most - least).0 as usize + 1) as i64);
        means -= trade.pays;
    }
    table.estimate.trade(position, &deal);
    deal.iter().map(|trade| trade.with).chain([me]).collect()
}
