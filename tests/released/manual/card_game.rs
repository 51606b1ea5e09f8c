// A new game on the card library, as a whole command with a setting of its own.
//
// Snap: the deck is dealt out, and players turn up a card each in turn. The first to match the
// rank of the card before wins, unless they miss it. If nobody does, everyone shares the win.
//
//     cargo run --release --example card_game -- snap --report snap.html
//     cargo run --release --example card_game -- compare snap --vs miss_chance=25%
//     cargo run --release --example card_game -- sweep snap --vary players=2..6

use std::process::ExitCode;

use simulate::any_game::{Configurable, GameKind};
use simulate::cards::{Card, CardError, CardGame, CardPlayer, Deck, Hand};
use simulate::cli::Program;
use simulate::settings::{Fields, Preset};
use simulate::{Counters, Game, Luck, Measure, Numbered, Observer, Outcome, Seat, Set};

const CARDS: usize = 52;
const RULES: &str = "\
players = 4      # how many, or their names
miss_chance = 0  # how often a player fails to call a match: 0.25, 25% or 1/4
";

struct Child<'a> {
    name: &'a str,
    hand: Hand,
}

impl CardPlayer for Child<'_> {
    fn name(&self) -> &str {
        self.name
    }

    fn receive(&mut self, card: Card) -> Result<(), CardError> {
        self.hand.add(card)
    }

    fn take_turn(&mut self, _face_up: &[Card]) -> Result<Card, CardError> {
        self.hand.draw()
    }
}

/// One game in play. Its events are the cards turned up.
struct Table<'a> {
    seats: Vec<Child<'a>>,
    miss_chance: f64,
    turns: u32,
    winners: Set<Seat>,
}

impl CardGame for Table<'_> {
    type Event = Card;

    fn play(
        &mut self,
        luck: &mut impl Luck,
        observer: &mut impl Observer<Card>,
    ) -> Result<(), CardError> {
        let players = self.seats.len();
        let mut deck = Deck::new();
        deck.shuffle(luck);
        for turn in 0..CARDS {
            self.seats[turn % players].receive(deck.deal()?)?;
        }
        let mut seat = Seat::FIRST;
        let mut top = None::<Card>;
        while !self.is_over() {
            let card = self.seats[seat].take_turn(top.as_slice())?;
            observer.observe(&card);
            self.turns += 1;
            let is_a_match = top.is_some_and(|top| top.rank() == card.rank());
            if is_a_match && luck.below(1_000_000) as f64 >= self.miss_chance * 1e6 {
                self.winners = Set::of(seat);
            } else if self.turns == CARDS as u32 {
                self.winners = Set::all(players);
            }
            seat = seat.next(players);
            top = Some(card);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    fn winners(&self) -> Set<Seat> {
        self.winners
    }
}

/// The rules, which the runner plays over and over.
struct Snap {
    players: Vec<String>,
    miss_chance: f64,
}

impl Game for Snap {
    type Event = Card;

    fn name(&self) -> &str {
        Self::NAME
    }

    fn players(&self) -> &[String] {
        &self.players
    }

    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Card>) -> Outcome {
        let players = self.players.len();
        let starter = luck.starter(players);
        let child = |seat: Seat| Child {
            name: &self.players[seat.player(starter, players)],
            hand: Hand::new(CARDS),
        };
        let seats = Seat::all(players).map(child).collect();
        let mut table =
            Table { seats, miss_chance: self.miss_chance, turns: 0, winners: Set::EMPTY };
        table.play(luck, observer).expect("the game ends before the cards do");
        Outcome::new(starter, table.winners(), table.turns)
    }

    // These three are optional: they add a statistic of the game's own.
    fn counters(&self) -> usize {
        1
    }

    fn count(&self, card: &Card, counters: &mut Counters<'_>) {
        counters.add(0, u64::from(card.rank() == 1));
    }

    fn measures(&self) -> Vec<Measure> {
        let meaning = "How many aces are turned up before the game ends.";
        vec![Measure::mean("aces_per_game", 0).described("Aces in a game", meaning)]
    }
}

impl Configurable for Snap {
    const NAME: &'static str = "snap";
    const TITLE: &'static str = "Snap";
    const PRESETS: &'static [Preset] = &[Preset::new("snap", "four sharp-eyed players", RULES)];

    fn read(fields: &mut Fields) -> simulate::Result<Self> {
        Ok(Self {
            players: fields.players(8, |index| format!("Child {}", index + 1))?,
            miss_chance: fields.need("miss_chance", |node| node.number(0.0..=1.0))?,
        })
    }
}

fn main() -> ExitCode {
    Program::new("card_game", "1.0.0", [GameKind::of::<Snap>()]).main()
}
