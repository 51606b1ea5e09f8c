//! A new game on the card library, run through the same runner as the built-in ones.
//!
//! Snap: the deck is dealt out, and players turn up a card each in turn. The first to match the
//! rank of the card before wins. If nobody does, everyone shares the win.
//!
//!     cargo run --release --example card_game

use simulate::cards::{Card, CardError, CardGame, CardPlayer, Deck, Hand};
use simulate::{Counters, Game, Luck, Measure, Numbered, Observer, Outcome, Runner, Seat, Set};

const PLAYERS: usize = 4;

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
    seats: [Child<'a>; PLAYERS],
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
        let mut deck = Deck::new();
        deck.shuffle(luck);
        for turn in 0..52 {
            self.seats[turn % PLAYERS].receive(deck.deal()?)?;
        }
        let (mut seat, mut top) = (Seat::FIRST, None::<Card>);
        while !self.is_over() {
            let card = self.seats[seat].take_turn(top.as_slice())?;
            observer.observe(&card);
            self.turns += 1;
            if top.is_some_and(|top| top.rank() == card.rank()) {
                self.winners = Set::of(seat);
            } else if self.turns == 52 {
                self.winners = Set::all(PLAYERS);
            }
            (seat, top) = (seat.next(PLAYERS), Some(card));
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
struct Snap([String; PLAYERS]);

impl Game for Snap {
    type Event = Card;

    fn name(&self) -> &str {
        "snap"
    }

    fn players(&self) -> &[String] {
        &self.0
    }

    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Card>) -> Outcome {
        let starter = luck.starter(PLAYERS);
        let seats = std::array::from_fn(|seat| Child {
            name: &self.0[Seat::at(seat).player(starter, PLAYERS)],
            hand: Hand::new(13),
        });
        let mut table = Table { seats, turns: 0, winners: Set::EMPTY };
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
        vec![Measure::mean("aces_per_game", 0)]
    }
}

fn main() -> simulate::Result<()> {
    let snap = Snap(["Ann", "Ben", "Cy", "Di"].map(String::from));
    let results = Runner::new(1).run(&snap, 200_000)?;
    for metric in ["win_rate_by_seat", "tie_rate", "length_mean", "aces_per_game"] {
        for row in results.metric(metric) {
            let (estimate, margin) =
                (row.estimate.unwrap_or_default(), row.margin().unwrap_or_default());
            println!("{metric:17} {:7} {estimate:7.3} ± {margin:.3}", row.label);
        }
    }
    Ok(())
}
