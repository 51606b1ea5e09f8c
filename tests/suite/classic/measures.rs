//! How good the estimate and the trades of `expert` are. The tests measure a little, and
//! `tools/src/bin/check_expert.rs` measures what the manual gives.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use simulate::advice::Ask;
use simulate::experiment::Experiment;
use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::fitting::{self, Chances, Estimate, network::Network};
use simulate::games::classic::{Classic, Decision, Desk, Offer, Position, Strategy};
use simulate::{Game, Luck, Numbered, Player, Seat, Set, Settings, Stream, catalogue};

pub fn experts(players: usize) -> (Classic, Estimate) {
    let game =
        Classic::new(&Settings::new().with("players", players).with("strategy", "expert")).unwrap();
    let estimate = Estimate::new(&game, Network::fitted());
    (game, estimate)
}

/// For each tenth of the estimate: its mean there, and the share that won. A draw is shared.
pub fn calibration(players: usize, seed: u64, games: u64) -> [[f64; 2]; 10] {
    let (game, estimate) = experts(players);
    let of_a_game = |number| {
        let (mut turn, mut said) = (number, Vec::new());
        let rollout =
            estimate.roll_out(&game, None, &mut Stream::new(seed, number), &mut |view, _| {
                turn += 1;
                if turn % 11 == 0 && turn < number + 400 {
                    let chances = estimate.chances(view);
                    said.extend(view.playing().iter().map(|seat| (seat, chances[seat])));
                }
                true
            });
        said.into_iter()
            .map(move |(seat, chance)| [chance, rollout.result[seat], 1.0].map(f64::from))
    };
    let mut tenths = [[0.0; 3]; 10];
    for one in (0..games).into_par_iter().flat_map_iter(of_a_game).collect::<Vec<_>>() {
        let tenth = &mut tenths[((one[0] * 10.0) as usize).min(9)];
        tenth.iter_mut().zip(one).for_each(|(sum, more)| *sum += more);
    }
    tenths.map(|[said, won, count]| [said / count, won / count])
}

/// `expert`, noting the position before and after each turn's business in which it traded.
#[derive(Debug)]
struct Noting(Box<dyn Strategy>, Arc<Mutex<Vec<[Position; 2]>>>);

impl Strategy for Noting {
    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        self.0.buys(decision, property)
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        self.0.bid(decision, property)
    }

    fn raises_to_bid(&self) -> bool {
        self.0.raises_to_bid()
    }

    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        self.0.stays_in_jail(decision)
    }

    fn lifts_at_once(&self, decision: &mut Decision<'_>, property: SpaceId, cost: Money) -> bool {
        self.0.lifts_at_once(decision, property, cost)
    }

    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        self.0.price(decision, offer)
    }

    fn is_an_expert(&self) -> bool {
        true
    }

    fn after_a_trade(&self, desk: &mut Desk<'_>) {
        self.0.after_a_trade(desk);
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        self.0.raise(desk, amount);
    }

    fn do_business(&self, desk: &mut Desk<'_>) {
        let before = desk.view().position();
        self.0.do_business(desk);
        if !traders(&before, &desk.view().position()).is_empty() {
            self.1.lock().unwrap().push([before, desk.view().position()]);
        }
    }
}

fn traders(before: &Position, after: &Position) -> Set<Seat> {
    let [before, after] = [before.view(), after.view()];
    before.playing().iter().filter(|&it| before.deeds(it) != after.deeds(it)).collect()
}

/// Each seat's chance from a position, by rollouts.
pub fn played_out(
    game: &Classic,
    estimate: &Estimate,
    position: &Position,
    seed: u64,
    games: u64,
) -> Chances {
    let play = |number| {
        estimate.roll_out(game, Some(position), &mut Stream::new(seed, number), &mut |_, _| true)
    };
    let rollouts: Vec<_> = (0..games).map(play).collect();
    Chances::new(|seat| {
        rollouts.iter().map(|it| it.result[seat] - it.luck[seat]).sum::<f32>() / games as f32
    })
}

/// For one trade from each of some games: the least that any side of it gained, by rollouts with
/// the trade and without. Without it, its sides either never trade with each other, or are free to
/// from the next turn on.
pub fn least_gains(players: usize, seed: u64, trades: usize, rollouts: u64) -> Vec<[f32; 2]> {
    let (game, estimate) = experts(players);
    let trade_in = |number| {
        let notes = Arc::new(Mutex::new(Vec::new()));
        let noting = || Noting(Box::new(estimate.expert()), notes.clone());
        let noted =
            Player::all(players).fold(game.clone(), |game, it| game.with_strategy(it, noting()));
        noted.replay(seed, number, &mut ());
        let mut notes = notes.lock().unwrap();
        let choice = Stream::new(!seed, number).below(notes.len().max(1));
        (!notes.is_empty()).then(|| notes.swap_remove(choice))
    };
    let trades: Vec<_> = (0..).filter_map(trade_in).take(trades).collect();
    let least_gain = |[mut before, after]: [Position; 2]| {
        let traders = traders(&before, &after);
        let names: Vec<_> = traders.iter().map(|it| after.view().name(it)).collect();
        let rules = Settings::new().with("players", players).with("strategy", "expert");
        let apart = Classic::new(&rules.with("no_trades_between", names)).unwrap();
        estimate.build(&mut before);
        let [with, not_now, never] =
            [(&game, &after), (&game, &before), (&apart, &before)].map(|(game, it)| {
                played_out(game, &estimate, &fitting::next_turn(it), seed + 1, rollouts)
            });
        [never, not_now].map(|without| {
            traders.iter().map(|seat| with[seat] - without[seat]).fold(1.0, f32::min)
        })
    };
    trades.into_par_iter().map(least_gain).collect()
}

/// How often the 95% intervals of advice hold the mean of all the runs: those of a chance, and those
/// of what a trade changes.
pub fn coverage(runs: u64, games: u64) -> [f64; 2] {
    let rules = "players = ['A', 'B', 'C']\nturn = 'A'\nposition = [
        { player = 'A', cash = 700, at = 20, owns = [6, 8, 9, 16, 18, 37, 5, 12, 31, 32, 34] },
        { player = 'B', cash = 900, at = 4, owns = [19, 39, 21, 23, 24, 25, 1, 3] },
        { player = 'C', cash = 800, at = 13, owns = [11, 13, 14, 26, 27, 29, 15, 28, 35] }]";
    let classic =
        Experiment::new(catalogue::game("classic").unwrap(), Settings::parse("", rules).unwrap());
    let advice = classic.advise(&Ask::trade(["37"], ["19"]).pay(100)).unwrap().games(games);
    let run = |seed: u64| {
        let findings = advice.clone().seed(seed).run().unwrap();
        let [base, trade] =
            [0, 1].map(|it| findings.scenario(findings.names().nth(it).unwrap()).unwrap());
        [base.rows().to_vec(), trade.minus(&base)]
            .map(|rows| rows.into_iter().filter(|it| it.metric == "chance").collect::<Vec<_>>())
    };
    let runs: Vec<_> = (0..runs).map(run).collect();
    [0, 1].map(|kind| {
        let covered = |player: usize| {
            let rows = || runs.iter().map(|run| &run[kind][player]);
            let truth = rows().map(|row| row.estimate.unwrap()).sum::<f64>() / runs.len() as f64;
            rows()
                .filter(|row| (row.ci_low.unwrap()..=row.ci_high.unwrap()).contains(&truth))
                .count()
        };
        (0..3).map(covered).sum::<usize>() as f64 / (3 * runs.len()) as f64
    })
}
