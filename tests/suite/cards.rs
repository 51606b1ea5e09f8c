use proptest::prelude::*;
use simulate::Stream;
use simulate::cards::{Card, CardError, Deck, Hand, Suit};

use crate::support::cases;

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn cards_print_and_parse() {
    let names = ["1s", "8s", "11h", "13d", " 12C "].map(|code| card(code).to_string());
    assert_eq!(
        names,
        ["Ace of Spades", "8 of Spades", "Jack of Hearts", "King of Diamonds", "Queen of Clubs"]
    );
}

#[test]
fn cards_are_ordered_by_suit_first_and_the_ace_is_low() {
    assert!(["1c", "2c", "13c", "1d", "13d", "1h", "1s", "13s"].map(card).is_sorted());
    assert!(
        Suit::Clubs < Suit::Diamonds
            && Suit::Diamonds < Suit::Hearts
            && Suit::Hearts < Suit::Spades
    );
}

#[test]
fn bad_cards_are_errors() {
    assert_eq!(Card::new(Suit::Clubs, 0), Err(CardError::InvalidRank(0)));
    assert_eq!("14s".parse::<Card>(), Err(CardError::InvalidRank(14)));
    for text in ["", "s", "8", "8x", "999s", "é", "8♠"] {
        assert_eq!(text.parse::<Card>(), Err(CardError::InvalidText), "{text}");
    }
}

#[test]
fn a_deck_deals_52_cards_and_is_then_empty() {
    let mut deck = Deck::new();
    assert_eq!(deck.to_string().lines().count(), 52);
    assert_eq!(deck.deal(), Ok(card("1c")));
    assert_eq!(std::iter::from_fn(|| deck.deal().ok()).count(), 51);
    assert!(deck.is_empty());
    assert_eq!(deck.deal(), Err(CardError::DeckEmpty));
}

#[test]
fn a_hand_keeps_its_order_and_its_size() {
    let mut hand = Hand::new(3);
    assert_eq!(hand.draw(), Err(CardError::HandEmpty));
    ["2c", "8s", "5h"].iter().for_each(|code| hand.add(card(code)).unwrap());
    assert_eq!(hand.add(card("1d")), Err(CardError::HandFull));
    assert_eq!(hand.draw_named("9s"), Err(CardError::NotInHand(card("9s"))));
    assert_eq!(hand.draw_named("8s"), Ok(card("8s")));
    hand.add(card("1d")).unwrap();
    assert_eq!(hand.to_string(), "2 of Clubs, 5 of Hearts, Ace of Diamonds");
    assert_eq!(hand.draw(), Ok(card("2c")));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn card_text_round_trips(suit in 0..4_usize, rank in 1..=13_u8) {
        let original = Card::new(Suit::ALL[suit], rank).unwrap();
        prop_assert_eq!((original.suit(), original.rank()), (Suit::ALL[suit], rank));
        prop_assert_eq!(card(&original.code()), original);
        prop_assert_eq!(card(&original.to_string()), original);
    }

    #[test]
    fn a_shuffle_keeps_every_card_and_a_partial_one_has_the_same_top(seed: u64, top in 0..=52_usize) {
        let (mut whole, mut part) = (Deck::new(), Deck::new());
        whole.shuffle(&mut Stream::new(seed, 0));
        part.shuffle_top(top, &mut Stream::new(seed, 0));
        prop_assert_eq!(&whole.cards()[..top], &part.cards()[..top]);
        let mut cards = whole.cards().to_vec();
        cards.sort();
        prop_assert_eq!(cards, Deck::new().cards().to_vec());
    }
}
