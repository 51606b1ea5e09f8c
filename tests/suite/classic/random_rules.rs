//! Random valid rules files. The engine's unit tests use them too.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Half the time on the standard board, and half on one of its own.
pub fn rules() -> impl Strategy<Value = String> {
    let flags = ["auctions", "trading", "parking_pot", "double_salary_on_go", "rent_in_jail"];
    let flags = vec(proptest::bool::weighted(0.7), 5).prop_map(move |values| {
        flags
            .iter()
            .zip(values)
            .map(|(key, value)| format!("{key} = {value}\n"))
            .collect::<String>()
    });
    let words = (
        select(&["cycle", "random"][..]),
        select(&["bankrupt", "waive"][..]),
        select(&["unfinished", "richest"][..]),
    );
    let numbers = (0..400, 0..200, 0..40, 0..14, 1..=9);
    let players = vec((0..3_000_u32, player()), 2..=8);
    let board = (prop_oneof![Just(String::new()), board()], edition())
        .prop_map(|(board, edition)| edition + &board);
    (flags, words, numbers, players, board).prop_map(
        |(flags, (deck, unpaid, at_limit), (salary, fee, houses, hotels, sides), players, board)| {
            let deal = if board.contains("board") { usize::from(players.len() <= 4) } else { 3 } * (salary as usize % 2);
            let pot = if flags.contains("parking_pot = true") { fee % 3 * 100 } else { 0 };
            let flags = format!("{flags}deal = {deal}\npot_base = {pot}\n");
            let cash: Vec<u32> = players.iter().map(|player| player.0).collect();
            let tables = (1..).zip(&players).map(|(number, player)| format!("player{number} = {{ {} }}\n", player.1));
            format!(
                "{flags}{board}{}players = {}\ncash = {cash:?}\ndeck = '{deck}'\nunpaid_jail_fee = '{unpaid}'\n\
                 at_limit = '{at_limit}'\nsalary = {salary}\njail_fee = {fee}\nhouses = {houses}\nhotels = {hotels}\n\
                 die_sides = {sides}\nmax_turns = 600\n",
                tables.collect::<String>(),
                cash.len()
            )
        },
    )
}

/// Half the time, the rules of the usual one.
fn edition() -> impl Strategy<Value = String> {
    let ends = select(&["last player", "first bankruptcy"][..]);
    let other = (any::<bool>(), 1..=4, 1..=4, ends, 1..300, select(&[0, 40][..])).prop_map(|(speed, houses, jail, ends, rounds, rise)| {
        format!("speed_die = {speed}\nhouses_per_hotel = {houses}\njail_turns = {jail}\njail_fee_rise = {rise}\nends_at = '{ends}'\nmax_rounds = {rounds}\n")
    });
    prop_oneof![Just(String::new()), other]
}

fn player() -> impl Strategy<Value = String> {
    let avoid = select(&["nothing", "nothing", "nothing", "brown", "railroads", "everything"][..]);
    let (stay, trades) =
        (select(&["never", "late", "always"][..]), select(&["none", "swaps", "all", "all"][..]));
    (0..300, avoid, 3..=5, stay, trades, 0..200, 100..500, 0..300).prop_map(
        |(reserve, avoid, houses, stay, trades, bid, offer, ask)| {
            format!(
                "reserve = {reserve}, avoid = '{avoid}', houses = {houses}, stay_in_jail = '{stay}', \
                 trades = '{trades}', bid = {bid}, offer = {offer}, ask = {ask}"
            )
        },
    )
}

fn board() -> impl Strategy<Value = String> {
    let space = |(kind, price): (usize, u32)| match kind {
        0..=4 => format!(
            "kind = '{}'",
            ["chance", "community chest", "go to jail", "free parking", "jail"][kind]
        ),
        5 => format!("kind = 'tax', amount = {price}, percent = {}", price % 101),
        6 | 7 => format!(
            "kind = '{}', name = 'Company', price = {price}, rents = [3, 9]",
            ["railroad", "utility"][kind - 6]
        ),
        _ => {
            let (colour, rents) = (
                ["brown", "b", "c", "d", "e", "f"][kind % 6],
                [1, 2, 4, 8, 9, 12].map(|n| n * price / 4),
            );
            format!(
                "name = 'Street', colour = '{colour}', price = {price}, house = {}, rents = {rents:?}",
                price / 2
            )
        }
    };
    let card = |(kind, size): (usize, u32)| match kind {
        0 => {
            format!("kind = '{}', space = {}", ["advance", "back to"][size as usize % 2], size % 9)
        }
        13 => format!("kind = 'pay or draw', amount = {size}"),
        1 | 2 => {
            format!("kind = 'nearest {}', times = {}", ["railroad", "utility"][kind - 1], size % 12)
        }
        3 | 4 => format!("kind = '{}', steps = {}", ["move", "move back"][kind - 3], 1 + size % 64),
        5..=8 => format!(
            "kind = '{}', amount = {size}",
            ["collect", "pay", "pay each", "collect from each"][kind - 5]
        ),
        9 => format!("kind = 'repairs', house = {size}, hotel = {size}"),
        _ => format!("kind = '{}'", ["go to jail", "get out of jail", "blank"][kind - 10]),
    };
    let deck = move || {
        vec((0..14_usize, 0..300_u32).prop_map(card), 0..12).prop_map(|cards| {
            cards.iter().map(|card| format!("{{ {card} }}, ")).collect::<String>()
                + "{ kind = 'blank' }"
        })
    };
    let extra = (0..20_usize, 0..400_u32).prop_filter("one jail", |space| space.0 != 4);
    (vec(extra, 0..=55), deck(), deck()).prop_flat_map(move |(extra, chance, chest)| {
        let needed = [0, 1, 3, 4, 6, 7, 12, 12].map(|kind| (kind, 100));
        Just([&needed[..], &extra].concat()).prop_shuffle().prop_map(move |spaces| {
            let spaces: String = spaces.into_iter().map(|kind| format!(", {{ {} }}", space(kind))).collect();
            format!("board = [{{ kind = 'go' }}{spaces}]\nchance = [{chance}]\ncommunity_chest = [{chest}]\n")
        })
    })
}
