//! Positions from play, each with what came of it.

use simulate::games::classic::fitting::{self, Chances, Features};
use simulate::games::classic::{Classic, Position, View};
use simulate::{Game, Luck, Seat, Set, Settings, Stream};

use crate::tables::Table;
use crate::{made_up, whims};

/// One turn in so many is looked at.
const TURNS_A_LOOK: usize = 8;
/// How much of a target comes from beyond the next look, and not from the estimate there: TD(λ).
const LAMBDA: f32 = 0.96;
const MAX_LOOKS: usize = 80;
/// Each game is also played on from so many of its positions, after a move made at random.
const BRANCHES: usize = 3;
const LOOKS_IN_A_BRANCH: usize = 7;
/// And from so many after building or selling at random, which shows its worth sooner.
const BUILDING_BRANCHES: usize = 3;
const LOOKS_AFTER_BUILDING: usize = 2;
/// A made-up position is of interest chiefly until the houses are shared out.
const LOOKS_FROM_A_MADE_UP_POSITION: usize = 12;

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

/// A game that is played to its end, so that its targets owe nothing to the estimate's own errors.
pub fn of_a_whole_game(table: &Table, seed: u64, number: u64) -> Vec<Sample> {
    let (stream, whim) = (&mut Stream::new(seed, number), &mut Stream::new(!seed, number));
    let start = table.is_made_up.then(|| any_position(table, whim));
    let (mut samples, _) = play(table, start.as_ref(), None, stream, whim);
    samples.split_off(samples.len().saturating_sub(looks_in_a_game(table)))
}

fn looks_in_a_game(table: &Table) -> usize {
    if table.is_made_up { LOOKS_FROM_A_MADE_UP_POSITION } else { MAX_LOOKS }
}

/// Good play never tries most moves, and yet the estimate must know what they are worth. So the
/// game's own positions are joined by those of its branches.
pub fn of_a_game_with_branches(table: &Table, seed: u64, number: u64) -> Vec<Sample> {
    let (stream, whim) = (&mut Stream::new(seed, number), &mut Stream::new(!seed, number));
    let start = table.is_made_up.then(|| any_position(table, whim));
    let (mut samples, mut positions) =
        play(table, start.as_ref(), Some(looks_in_a_game(table)), stream, whim);
    positions.extend(start);
    let mut branch = |position: &Position, looks, whim: &mut Stream| {
        samples.extend(play(table, Some(position), Some(looks), stream, whim).0);
    };

    // Those in which deals are on offer count three times.
    let is_lively = |it: &&Position| !fitting::deals(&it.view()).is_empty();
    let lively = positions.iter().filter(is_lively);
    let choices: Vec<_> = positions.iter().chain(lively.clone()).chain(lively).collect();
    let branches = if table.is_made_up { 1 } else { BRANCHES };
    for _ in (0..branches).filter(|_| !choices.is_empty()) {
        let position = whims::after_any_move(table, choices[whim.below(choices.len())], whim);
        branch(&position, LOOKS_IN_A_BRANCH, whim);
    }
    for _ in (0..BUILDING_BRANCHES).filter(|_| !positions.is_empty()) {
        let start = &positions[whim.below(positions.len())];
        if let Some(position) = whims::after_any_building(start, whim) {
            branch(&position, LOOKS_AFTER_BUILDING, whim);
        }
    }
    samples
}

fn any_position(table: &Table, whim: &mut Stream) -> Position {
    let settings = Settings::parse("made up", made_up::rules(table.game.players().len(), whim));
    let game = Classic::new(&settings.expect("they are TOML")).expect("they are valid");
    game.position().expect("the game is in progress")
}

/// Plays for at most so many looks, or else to the end. Gives their samples, the last first, and their
/// positions.
fn play(
    table: &Table,
    from: Option<&Position>,
    most: Option<usize>,
    stream: &mut Stream,
    whim: &mut Stream,
) -> (Vec<Sample>, Vec<Position>) {
    let mut looks = Vec::from_iter(from.map(|it| Look::new(table, &it.view(), Chances::default())));
    let mut positions = Vec::new();
    let (most, lambda) = most.map_or((usize::MAX, 1.0), |most| (most, LAMBDA));
    let rollout = table.estimate.roll_out(&table.game, from, stream, &mut |view, luck| {
        if whim.below(TURNS_A_LOOK) == 0 {
            looks.push(Look::new(table, view, *luck));
            positions.push(view.position());
        }
        looks.len() <= most
    });
    let (mut ahead, mut luck) = match looks.len() > most {
        true => looks.pop().map(|last| (last.chances, last.luck_so_far)).expect("there is one"),
        false => (rollout.result, rollout.luck),
    };
    let sample = |look: Look| {
        let target = Chances::new(|seat| ahead[seat] - (luck[seat] - look.luck_so_far[seat]));
        ahead = Chances::new(|seat| lambda * target[seat] + (1.0 - lambda) * look.chances[seat]);
        luck = look.luck_so_far;
        Sample {
            features: look.features,
            targets: look.playing.iter().map(|it| target[it]).collect(),
        }
    };
    (looks.into_iter().rev().map(sample).collect(), positions)
}
