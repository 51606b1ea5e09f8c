"""Higher Card: in each round everyone plays a card, and the highest wins the round."""

from collections.abc import Callable

import tabletop_sim as ts
from tabletop_sim.cards import Card, Hand

Strategy = Callable[[Hand[Card], list[Card]], Card]


def as_dealt(hand: Hand[Card], face_up: list[Card]) -> Card:
    return hand[0]


def just_enough(hand: Hand[Card], face_up: list[Card]) -> Card:
    """The lowest card that beats those played so far, or else the lowest."""
    return min([card for card in hand if all(card > other for other in face_up)] or hand)


@ts.game(players=4)
def higher_card(
    table: ts.GameTable, rounds: int = 3, strategy: dict[int, Strategy] = ts.per_player(as_dealt)
) -> list[int]:
    """Higher Card"""
    deck = table.deck()
    hands = {seat: deck.deal(rounds) for seat in table.seats}
    for _ in range(rounds):
        face_up: list[Card] = []
        for seat in table.turns(rounds=1):
            face_up.append(hands[seat].draw(strategy[seat](hands[seat], face_up)))
            table.say(f"Plays the {face_up[-1]}.")
        table.score[face_up.index(max(face_up)) + 1] += 1
    return table.leaders()
