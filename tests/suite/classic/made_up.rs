//! Positions that are made up at random, most of them with more whole colours than houses to go round.

use simulate::{Luck, Stream};

const COLOURS: [&[u8]; 8] = [
    &[1, 3],
    &[6, 8, 9],
    &[11, 13, 14],
    &[16, 18, 19],
    &[21, 23, 24],
    &[26, 27, 29],
    &[31, 32, 34],
    &[37, 39],
];
const COMPANIES: [u8; 6] = [5, 12, 15, 25, 28, 35];
const NAMES: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

/// The rules of a game in progress on the usual board, in which A is to roll.
pub fn rules(players: usize, luck: &mut Stream) -> String {
    let (mut owns, mut buildings) = (vec![Vec::new(); players], vec![Vec::new(); players]);
    let (is_early, whole_in_ten) = (luck.below(5) == 0, 3 + luck.below(7));
    let (mut loose, mut colours) = (COMPANIES.to_vec(), COLOURS);
    let (mut houses, mut hotels) = (32, 12);
    luck.shuffle(&mut colours, COLOURS.len());
    for colour in colours {
        if luck.below(10) >= if is_early { 2 } else { whole_in_ten } {
            loose.extend(colour);
            continue;
        }
        let owner = luck.below(players);
        owns[owner].extend(colour);
        let level = [0, 0, 0, 1, 2, 3, 4, 4, 5, 5][luck.below(10)];
        let (stock, each) = if level == 5 { (&mut hotels, 1) } else { (&mut houses, level) };
        if level > 0 && *stock >= each * colour.len() {
            *stock -= each * colour.len();
            let on = |street| format!("{{ on = {street}, houses = {level} }}");
            buildings[owner].extend(colour.iter().map(on));
        }
    }
    for deed in loose {
        if !is_early || luck.below(2) == 0 {
            owns[luck.below(players)].push(deed);
        }
    }
    let seat = |seat: usize| {
        let most = [4, 10, 20, 40][luck.below(4)];
        let cash = 50 * luck.below(2 * most);
        let place = match luck.below(44) {
            30 | 40.. => "in_jail = true".to_owned(),
            space => format!("at = {space}"),
        };
        let (name, owns, buildings) = (NAMES[seat], &owns[seat], buildings[seat].join(", "));
        format!(
            "{{ player = '{name}', cash = {cash}, {place}, owns = {owns:?}, buildings = [{buildings}] }}"
        )
    };
    let seats: Vec<_> = (0..players).map(seat).collect();
    format!("players = {:?}\nturn = 'A'\nposition = [\n{}]", &NAMES[..players], seats.join(",\n"))
}

/// One of an endless series, for two to four players, which no fitting uses.
#[allow(dead_code, reason = "the fitter shares this file")]
pub fn numbered(number: u64) -> String {
    rules(2 + number as usize % 3, &mut Stream::new(11, number))
}
