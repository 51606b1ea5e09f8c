//! How strong `expert` is, on a seed that it was not tuned on.

#[path = "../../../examples/published_opponent/strategy.rs"]
mod published;

use simulate::games::classic::{Classic, Event};
use simulate::{Game, Numbered, Observer, Player, Results, Runner};

use super::exploiters::EXPLOITERS;
use super::measures;
use crate::support::{estimate, toml};

fn play(game: &Classic) -> Results {
    Runner::new(7).run(game, 3_000).unwrap()
}

fn against_standard(rules: &str, players: usize) -> Classic {
    let names = [&["expert"][..], &vec!["standard"; players - 1]].concat();
    Classic::new(&toml(rules).with("players", players).with("strategy", names)).unwrap()
}

fn wins(game: &Classic) -> f64 {
    play(game).get("win_rate_by_player", 1).unwrap().estimate.unwrap()
}

#[test]
fn it_beats_standard_at_any_table() {
    for (players, least) in [(2, 0.75), (3, 0.63), (4, 0.65), (6, 0.52)] {
        let wins = wins(&against_standard("", players));
        assert!(wins >= least, "{wins} with {players} players");
    }
}

#[test]
#[ignore = "slow"]
fn it_beats_players_who_never_sell_and_the_published_opponent() {
    let never_sell = against_standard("everyone.trades = 'swaps'", 4);
    let seat = |game: Classic, player| game.with_strategy(player, published::Published);
    let published = Player::all(4).skip(1).fold(against_standard("", 4), seat);
    for game in [never_sell, published] {
        assert!(wins(&game) >= 0.4, "{}", wins(&game));
    }
}

/// Colours of these sizes, with a railroad between each two.
fn board(sizes: &[usize], price: impl Fn(usize) -> usize, steepness: [usize; 6]) -> String {
    let mut spaces = vec!["kind = 'go'".to_owned()];
    for (colour, &size) in sizes.iter().enumerate() {
        let price = price(colour);
        let rents = steepness.map(|percent| price * percent / 100);
        spaces.extend((0..size).map(|street| format!("name = 'S{colour}-{street}', colour = 'c{colour}', price = {price}, house = {}, rents = {rents:?}", price * 3 / 5)));
        spaces.push(match colour {
            1 => "kind = 'jail'".to_owned(),
            4 => "kind = 'go to jail'".to_owned(),
            _ => {
                format!("kind = 'railroad', name = 'R{colour}', price = 180, rents = [20, 45, 90]")
            }
        });
    }
    format!("board = [{{{}}}]", spaces.join("}, {"))
}

#[test]
#[ignore = "slow"]
fn it_beats_standard_on_other_boards() {
    let boards = [
        board(&[2, 3, 3, 3, 3, 2], |colour| 320 - 40 * colour, [8, 40, 120, 300, 400, 500]),
        board(
            &[3, 4, 3, 2, 3, 4, 3, 3, 2, 3, 3, 3],
            |colour| 60 + 20 * colour,
            [10, 90, 180, 270, 360, 450],
        ),
        board(&[2; 8], |colour| 1_500 + 200 * colour, [5, 20, 60, 150, 400, 900])
            + "\ncash = 15000\nsalary = 1500",
    ];
    for rules in boards {
        let wins = wins(&against_standard(&rules, 4));
        assert!(wins >= 0.5, "{wins} on {rules}");
    }
}

#[test]
#[ignore = "slow"]
fn four_of_it_finish_and_no_tuned_standard_gets_an_equal_share() {
    let four = Classic::new(&toml("strategy = 'expert'")).unwrap();
    assert!(play(&four).get("unfinished_rate", 0).unwrap().estimate.unwrap() <= 0.01);
    let tuned = "strategy = ['standard', 'expert', 'expert', 'expert']\nplayer1 = { reserve = 0, ask = 600, offer = 400 }";
    assert!(wins(&Classic::new(&toml(tuned)).unwrap()) < 0.22);
}

#[test]
#[ignore = "slow"]
fn no_abuse_of_its_quotes_and_bids_pays() {
    let four = Classic::new(&toml("strategy = 'expert'")).unwrap();
    for (name, exploiter) in EXPLOITERS {
        let results =
            Runner::new(7).run(&four.clone().with_strategy(Player::at(0), exploiter), 400);
        let wins = estimate(&results.unwrap(), "win_rate_by_player", 1);
        assert!(wins <= 0.28, "one who {name} wins {wins}");
    }
}

#[test]
fn those_whom_it_gives_a_chance_win_about_that_often() {
    for [said, won] in measures::calibration(4, 7, 2_000) {
        assert!((said - won).abs() <= 0.05, "{won} of those at {said} won");
    }
}

#[test]
fn most_of_its_trades_are_better_for_both_sides_than_no_deal() {
    let gains = measures::least_gains(4, 7, 16, 100);
    assert!(gains.iter().filter(|[never, _]| *never < -0.02).count() <= 5, "{gains:?}");
}

#[test]
fn players_who_are_kept_apart_never_trade_with_each_other() {
    let trades = |rules: &str| {
        let (game, mut pairs) = (
            Classic::new(&toml(rules).with("players", ["A", "B", "C"]).with("starter", "first"))
                .unwrap(),
            Vec::new(),
        );
        for number in 0..100 {
            game.replay(7, number, &mut Trades(&mut pairs));
        }
        [[0, 1], [0, 2]].map(|pair| pairs.contains(&pair))
    };
    for strategy in ["strategy = 'standard'", "strategy = 'expert'"] {
        assert_eq!(trades(strategy), [true, true]);
        assert_eq!(trades(&format!("{strategy}\nno_trades_between = ['b', 'A']")), [false, true]);
    }
}

struct Trades<'a>(&'a mut Vec<[usize; 2]>);

impl Observer<Event> for Trades<'_> {
    fn observe(&mut self, event: &Event) {
        if let Event::Traded { seat, with, .. } = *event {
            self.0.push([seat.min(with).index(), seat.max(with).index()]);
        }
    }
}

#[test]
fn with_an_early_colour_it_does_not_leave_the_rest_of_the_board_to_its_rival() {
    let early = "players = ['Ann', 'Ben']\nstrategy = 'expert'\nturn = 'Ann'\n\
        position = [{ player = 'Ann', cash = 900, owns = ['Park Place', 'Boardwalk'] }, \
        { player = 'Ben', cash = 900 }]";
    let wins = wins(&Classic::new(&toml(early)).unwrap());
    assert!(wins >= 0.7, "{wins}");
}

#[test]
fn random_is_the_foot_of_the_ladder_and_has_no_parameters() {
    let game = Classic::new(&toml("strategy = ['random', 'standard']\nplayers = 2")).unwrap();
    assert!(game.players().len() == 2 && wins(&game) < 0.35);
    for rules in
        ["strategy = 'random'\nplayer1.reserve = 5", "strategy = 'expert'\nplayer1.ask = 5"]
    {
        assert!(
            Classic::new(&toml(rules)).unwrap_err().to_string().contains("has no such parameter")
        );
    }
}

#[test]
fn it_leaves_a_jail_that_stops_its_own_greater_rents() {
    let seats = [
        format!("in_jail = true, {}", super::built(&[(37, 5), (39, 5)])),
        super::built(&[(6, 3), (8, 3), (9, 3)]),
    ];
    let rest = |rent_in_jail: bool| {
        let rules = format!("strategy = ['expert', 'passive']\nrent_in_jail = {rent_in_jail}\n");
        super::play(&rules, &[&seats[0], &seats[1]], 1, &[4, 6]).rests[0]
    };
    assert_eq!([rest(true), rest(false)], [40, 20]);
}
