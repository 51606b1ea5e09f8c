//! The rules and the opponents of a round of fitting.

#[path = "../../../../examples/published_opponent/strategy.rs"]
mod published;

use std::sync::Arc;

use simulate::games::classic::Classic;
use simulate::games::classic::fitting::{Estimate, network::Network};
use simulate::{Luck, Numbered, Player, Settings, Stream};

use self::published::Published;

const TABLES: usize = 80;
const PLAYERS: [usize; 16] = [2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6, 6, 8];
const HOUSE_RULES: [&str; 12] = [
    "houses = 12",
    "houses = 20\ncash = 2500",
    "speed_die = true",
    "parking_pot = true",
    "trading = false",
    "auctions = false",
    "cash = 2200\nsalary = 150",
    "cash = 900",
    "salary = 300",
    "unlimited_houses = true",
    "ends_at = 'first bankruptcy'\ndeal = 2\nhouses_per_hotel = 3",
    "max_rounds = 30\nat_limit = 'richest'",
];

/// One set of rules and opponents to learn from.
pub struct Table {
    pub estimate: Estimate,
    pub game: Classic,
    /// Whether its games start from made-up positions. Few that start from GO run out of houses.
    pub is_made_up: bool,
}

pub fn draw(network: &Arc<Network>, luck: &mut Stream) -> Vec<Table> {
    (0..TABLES).map(|_| table(network, luck)).collect()
}

fn pick<T: Copy>(items: &[T], luck: &mut Stream) -> T {
    items[luck.below(items.len())]
}

fn table(network: &Arc<Network>, luck: &mut Stream) -> Table {
    let (rules, is_made_up) = match luck.below(24) {
        0..3 => (pick(&HOUSE_RULES, luck).to_owned(), false),
        3..6 => (board(luck), false),
        kind => (String::new(), kind < 11),
    };
    let players = if is_made_up { pick(&[2, 2, 3, 3, 4, 5], luck) } else { pick(&PLAYERS, luck) };
    let others = if luck.below(8) == 0 { "random" } else { "standard" };
    let settings = Settings::parse("table", rules).expect("these rules are TOML");
    let plain = Classic::new(&settings.with("players", players).with("strategy", others));
    let plain = plain.expect("these rules are valid");
    let estimate = Estimate::new(&plain, network.clone());
    let is_mixed = !is_made_up && luck.below(3) == 0;
    // Most mixed tables have one expert.
    let game = Player::all(players).fold(plain, |game, player| match luck.below(8) {
        0 if is_mixed && player.index() > 0 => game.with_strategy(player, Published),
        1..7 if is_mixed && player.index() > 0 => game,
        _ => game.with_strategy(player, estimate.expert()),
    });
    Table { estimate, game, is_made_up }
}

/// A board with other colours, prices and rents.
fn board(luck: &mut Stream) -> String {
    let shapes = [
        [8, 40, 120, 300, 400, 500],
        [6, 25, 70, 170, 380, 800],
        [10, 90, 180, 270, 360, 450],
        [4, 15, 50, 130, 420, 1_000],
    ];
    let (shape, house_percent) = (pick(&shapes, luck), 45 + luck.below(30));
    let sizes = pick(&[&[2][..], &[2, 3, 3, 3], &[2, 3, 3, 4]], luck);
    let mut spaces = vec!["kind = 'go'".to_owned()];
    let colours = 6 + luck.below(6);
    for colour in 0..colours {
        let price = 60 + 10 * luck.below(30);
        let steepness = 75 + luck.below(50);
        let rents = shape.map(|percent| price * percent * steepness / 10_000);
        let house = price * house_percent / 100;
        spaces.extend((0..pick(sizes, luck)).map(|street| {
            format!("name = 'S{colour}-{street}', colour = 'c{colour}', price = {price}, house = {house}, rents = {rents:?}")
        }));
        spaces.push(match colour {
            1 => "kind = 'jail'".to_owned(),
            5 => "kind = 'go to jail'".to_owned(),
            _ if colour % 2 == 0 => format!(
                "kind = 'railroad', name = 'R{colour}', price = 200, rents = [25, 50, 100, 200]"
            ),
            _ => format!("kind = 'tax', amount = {}", 20 * luck.below(8)),
        });
    }
    format!("board = [{{{}}}]\nsalary = {}", spaces.join("}, {"), 100 + 25 * luck.below(6))
}
