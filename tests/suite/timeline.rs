//! The figures of a timeline, each against a recount from the per-turn rows or the events.

use std::collections::HashMap;

use simulate::any_game::{Configurable, GameKind};
use simulate::experiment::Experiment;
use simulate::games::classic::{self, Classic};
use simulate::games::higher_card::HigherCard;
use simulate::games::monopoly::{self, Monopoly};
use simulate::{Column, Numbered, Results, Seat, Settings};

use crate::support::{position_with_cash, toml};

const GAMES: u64 = 60;

/// By metric, number and the start of a label: a sum, and how many cases it is over.
#[derive(Default)]
struct Recount(HashMap<(&'static str, u32, String), (f64, f64)>);

impl Recount {
    fn add(&mut self, metric: &'static str, number: usize, label: &str, value: f64, cases: f64) {
        let sums = self.0.entry((metric, number as u32, label.to_owned())).or_default();
        *sums = (sums.0 + value, sums.1 + cases);
    }

    fn check(&self, results: &Results, metrics: &[&str]) {
        let rows: Vec<_> = results
            .rows()
            .iter()
            .filter(|row| metrics.contains(&row.metric) && row.estimate > Some(0.0))
            .collect();
        let seen: Vec<_> = self.0.iter().filter(|(_, sums)| sums.0 > 0.0).collect();
        assert_eq!(rows.len(), seen.len());
        for ((metric, number, label), (sum, cases)) in seen {
            let row = rows
                .iter()
                .find(|row| {
                    (row.metric, row.label_no) == (*metric, *number) && row.label.starts_with(label)
                })
                .unwrap();
            let cases = if *cases == 0.0 { GAMES as f64 } else { *cases };
            assert!((row.estimate.unwrap() - sum / cases).abs() < 1e-9, "{row:?}: {sum} / {cases}");
        }
    }
}

fn experiment<G: Configurable>(settings: &Settings) -> (Experiment, Results) {
    let experiment = Experiment::new(GameKind::of::<G>(), settings.clone()).games(GAMES).seed(1);
    let results = experiment.clone().timeline(true).run().unwrap().scenario("base").unwrap();
    (experiment, results)
}

/// `last_turns` gives, of a game's events, the turn in which each seat went out.
fn rounds_agree<G: Configurable<Event: Clone>>(
    game: &G,
    settings: &Settings,
    last_turns: impl Fn(&[G::Event]) -> HashMap<usize, i64>,
) {
    let (experiment, results) = experiment::<G>(settings);
    let table = experiment.per_turn().unwrap();
    let cell = |name: &str, row: usize| match table.column(name)? {
        Column::Integers(cells) => cells[row],
        _ => None,
    };
    let (mut recount, seats) = (Recount::default(), 0..game.players().len());
    for number in 0..GAMES {
        let mut events = Vec::new();
        let (outcome, out) = (game.replay(1, number, &mut events), last_turns(&events));
        let rows: Vec<usize> =
            (0..table.rows()).filter(|&row| cell("number", row) == Some(number as i64)).collect();
        assert!(rows.iter().map(|&row| cell("turn", row).unwrap()).eq(1..=outcome.length.into()));
        let mut ranks = Vec::new();
        for pair in rows.windows(2).filter(|pair| cell("seat", pair[1]) <= cell("seat", pair[0])) {
            let (row, round) = (pair[0], ranks.len() + 1);
            assert_eq!(
                [row, pair[1]].map(|it| cell("round", it)),
                [round, round + 1].map(|it| Some(it as i64))
            );
            let of = |what: &str, seat: usize| cell(&format!("{what}_seat_{}", seat + 1), row);
            let playing = || {
                seats
                    .clone()
                    .filter(|seat| out.get(seat).is_none_or(|&turn| Some(turn) > cell("turn", row)))
            };
            let alone = |ahead: fn(&Option<i64>, &Option<i64>) -> bool| {
                playing().find(|&it| {
                    playing()
                        .all(|other| other == it || ahead(&of("worth", it), &of("worth", other)))
                })
            };
            ranks.push([alone(Option::gt), alone(Option::lt)]);
            if round <= 200 {
                recount.add("running_by_round", round, "", 1.0, 0.0);
                for (metric, what) in [("worth_by_round", "worth"), ("cash_by_round", "cash")] {
                    seats.clone().filter_map(|seat| Some((seat, of(what, seat)?))).for_each(
                        |(seat, value)| {
                            recount.add(
                                metric,
                                round,
                                &Seat::at(seat).to_string(),
                                value as f64,
                                1.0,
                            );
                        },
                    );
                }
            }
        }
        let mut wins = |metrics: [&'static str; 2], number, seats: [Option<usize>; 2]| {
            for (metric, seat) in metrics.into_iter().zip(seats) {
                seat.inspect(|&seat| {
                    recount.add(metric, number, "", outcome.share(Seat::at(seat)).fraction(), 1.0)
                });
            }
        };
        (1..=200).zip(&ranks).for_each(|(round, &seats)| {
            wins(["leader_win_rate_by_round", "last_win_rate_by_round"], round, seats)
        });
        if !ranks.is_empty() {
            wins(
                ["halfway_leader_win_rate", "halfway_last_win_rate"],
                0,
                ranks[ranks.len().div_ceil(2) - 1],
            );
        }
        let mut leaders: Vec<_> = ranks.iter().filter_map(|it| it[0]).collect();
        leaders.dedup();
        recount.add("lead_changes_per_game", 0, "", leaders.len().saturating_sub(1) as f64, 0.0);
    }
    let metrics = "running_by_round worth_by_round cash_by_round leader_win_rate_by_round last_win_rate_by_round \
        halfway_leader_win_rate halfway_last_win_rate lead_changes_per_game";
    recount.check(&results, &metrics.split(' ').collect::<Vec<_>>());
}

#[test]
fn figures_by_round_are_those_of_the_per_turn_rows() {
    for settings in [
        Settings::new(),
        Settings::preset("junior-park").set("players", 2),
        Settings::new().set("max_turns", 8),
    ] {
        rounds_agree(&Monopoly::new(&settings).unwrap(), &settings, |_| HashMap::new());
    }
    let settings = Settings::new().set("rounds", 9);
    rounds_agree(&HigherCard::new(&settings).unwrap(), &settings, |_| HashMap::new());
    for settings in [
        Settings::new(),
        Settings::new().set("players", 2).set("trading", false).set("max_turns", 500),
    ] {
        rounds_agree(&Classic::new(&settings).unwrap(), &settings, |events| {
            let (mut now, mut out) = (0, HashMap::new());
            for event in events {
                match *event {
                    classic::Event::TurnBegan { turn, .. } => now = turn.into(),
                    classic::Event::Bankrupt { seat, .. } => drop(out.insert(seat.index(), now)),
                    _ => {}
                }
            }
            out
        });
    }
}

enum Gain {
    Card(&'static str, usize),
    Deed(usize),
}

fn gains_agree<G: Configurable<Event: Clone>>(
    game: &G,
    colours: &[&[usize]],
    judged_draws: usize,
    gain: impl Fn(&G::Event) -> Option<(Seat, Gain)>,
) {
    let mut recount = Recount::default();
    for number in 0..GAMES {
        let (mut events, mut owners, mut has_a_colour) = (Vec::new(), HashMap::new(), false);
        let outcome = game.replay(1, number, &mut events);
        let mut drawn = HashMap::new();
        for (seat, gain) in events.iter().filter_map(&gain) {
            let win = outcome.share(seat).fraction();
            match gain {
                Gain::Card(deck, card) => {
                    recount.add("draws_per_game", card, deck, 1.0, 0.0);
                    if *drawn.entry(deck).and_modify(|it| *it += 1).or_insert(1) <= judged_draws {
                        recount.add("win_rate_after_card", card, deck, win, 1.0);
                        recount.add("win_rate_after_any_card", 0, deck, win, 1.0);
                    }
                }
                Gain::Deed(space) if owners.insert(space, seat).is_none() => {
                    recount.add("win_rate_if_first_owner", space, "", win, 1.0)
                }
                Gain::Deed(_) => {}
            }
            if !has_a_colour
                && colours
                    .iter()
                    .any(|colour| colour.iter().all(|it| owners.get(it) == Some(&seat)))
            {
                has_a_colour = true;
                recount.add("win_rate_if_first_colour", 0, "", win, 1.0);
            }
        }
    }
    let metrics = [
        "draws_per_game",
        "win_rate_after_card",
        "win_rate_after_any_card",
        "win_rate_if_first_owner",
        "win_rate_if_first_colour",
    ];
    recount.check(&experiment::<G>(&Settings::new()).1, &metrics);
}

#[test]
fn figures_of_cards_and_deeds_are_those_of_the_events() {
    gains_agree(&Monopoly::default(), &[], usize::MAX, |event| match *event {
        monopoly::Event::Drew { seat, card } => Some((seat, Gain::Card("", card.index()))),
        monopoly::Event::Acquired { seat, space } => Some((seat, Gain::Deed(space.index()))),
        _ => None,
    });
    let colours: [&[usize]; 8] = [
        &[1, 3],
        &[6, 8, 9],
        &[11, 13, 14],
        &[16, 18, 19],
        &[21, 23, 24],
        &[26, 27, 29],
        &[31, 32, 34],
        &[37, 39],
    ];
    gains_agree(&Classic::default(), &colours, 16, |event| match *event {
        classic::Event::Drew { seat, deck, card } => {
            Some((seat, Gain::Card(["Chance", "Community"][deck as usize], card.index())))
        }
        classic::Event::Acquired { seat, space } => Some((seat, Gain::Deed(space.index()))),
        _ => None,
    });
}

#[test]
fn no_cards_effect_hangs_on_games_that_never_end() {
    fn cards<G: Configurable>(settings: Settings) -> Vec<simulate::Row> {
        let experiment = Experiment::new(GameKind::of::<G>(), settings).games(2_000).seed(1);
        let results = experiment.timeline(true).run().unwrap().scenario("base").unwrap();
        assert!(results.get("length_quantile", 99).unwrap().estimate.is_none_or(|it| it > 999.0));
        results.metric("win_rate_after_card").cloned().collect()
    }
    let classic = Settings::new().set("players", 2).set("trading", false);
    let park = Settings::preset("junior-park").set("players", 2);
    let all = [
        cards::<Classic>(classic.clone()),
        cards::<Classic>(classic.set("at_limit", "richest")),
        cards::<Monopoly>(park),
    ];
    for (row, most) in all
        .iter()
        .zip([0.12, 0.12, 0.2])
        .flat_map(|(rows, most)| rows.iter().map(move |row| (row, most)))
    {
        assert!((row.estimate.unwrap() - 0.5).abs() < most, "{row:?}");
    }
    for rows in &all[..2] {
        let best = rows.iter().max_by(|a, b| a.estimate.partial_cmp(&b.estimate).unwrap()).unwrap();
        assert!(best.label.contains("collect") || best.label.contains("advance"), "{best:?}");
    }
}

#[test]
fn a_jail_card_does_not_look_bad_for_being_drawn_early() {
    let game = Classic::default();
    let timeline = simulate::any_game::Timeline::new(&game).unwrap();
    let results = simulate::Runner::new(1).track(&game, 30_000, timeline).unwrap();
    let deck = results.metric("win_rate_after_any_card").find(|row| row.label == "Chance").unwrap();
    let mut cards = results.metric("win_rate_after_card");
    let jail = cards.find(|row| row.label == "Chance: get out of jail free").unwrap();
    assert!(jail.ci_high > deck.estimate, "{jail:?} against {deck:?}");
}

/// Keeps the worth of each seat as the engine has it, after the turns of its player.
#[derive(Debug, Default)]
struct Valuer(std::sync::Mutex<Vec<[i64; 3]>>);

impl classic::Strategy for &'static Valuer {
    fn do_business(&self, desk: &mut classic::Desk<'_>) {
        let (view, me) = (desk.view(), desk.view().me());
        self.0.lock().unwrap().push([
            view.at(me).number().into(),
            view.cash(me).0,
            view.worth(me).0,
        ]);
    }
}

#[test]
fn a_row_has_the_space_cash_and_worth_that_the_engine_has() {
    let seats = [
        "owns = [37, 39, 5], mortgaged = [5], buildings = [{ on = 37, houses = 4 }, { on = 39, houses = 5 }]",
        "at = 7",
        "owns = [1]",
    ];
    let settings = toml(&position_with_cash(600, &seats))
        .with("strategy", ["valuer", "expert", "expert"])
        .set("max_turns", 90);
    let valuer: &Valuer = Box::leak(Box::default());
    let kind = GameKind::with_strategies([simulate::any_game::OwnStrategy::new(
        "valuer",
        "1",
        move |game: Classic, player| game.with_strategy(player, valuer),
    )]);
    let table = Experiment::new(kind, settings).games(1).seed(3).per_turn().unwrap();
    let [seat, space, cash, worth] =
        ["seat", "space", "cash_seat_1", "worth_seat_1"].map(|name| match table.column(name) {
            Some(Column::Integers(cells)) => cells.iter().flatten().copied().collect::<Vec<_>>(),
            _ => panic!("{name}"),
        });
    let rows: Vec<_> = (0..table.rows())
        .filter(|&row| seat[row] == 1 && worth[row] > 0)
        .map(|row| [space[row], cash[row], worth[row]])
        .collect();
    assert!(
        rows.len() > 5 && valuer.0.lock().unwrap().windows(rows.len()).any(|it| it == rows),
        "{rows:?}"
    );
}

#[test]
fn rent_by_colour_is_the_sum_of_its_properties() {
    let results = experiment::<Monopoly>(&Settings::new()).1;
    for row in results.metric("rent_by_colour") {
        let rent = |space| results.get("rent_per_game", space).unwrap().total.unwrap();
        assert_eq!(row.total, Some(rent(row.label_no) + rent(row.label_no + 1)));
    }
    assert_eq!(results.metric("rent_by_colour").count(), 8);
}
