"""Knockout Whist: each deal has one card fewer, and whoever takes no trick in it is out."""

from collections.abc import Callable

import tabletop_sim as ts
from tabletop_sim.cards import SUITS, Card, Hand

Trick = dict[int, Card]
Strategy = Callable[[list[Card], Trick, str], Card]


def _strength(card: Card, led: str, trumps: str) -> tuple[bool, bool, int]:
    return card.suit == trumps, card.suit == led, 14 if card.rank == 1 else card.rank


def highest(allowed: list[Card], trick: Trick, trumps: str) -> Card:
    return max(allowed, key=lambda card: _strength(card, "", trumps))


def thrifty(allowed: list[Card], trick: Trick, trumps: str) -> Card:
    """Leads its highest card. After that, it wins as cheaply as it can, or throws its lowest."""
    if not trick:
        return highest(allowed, trick, trumps)
    led = next(iter(trick.values())).suit
    best = max(_strength(card, led, trumps) for card in trick.values())
    winning = [card for card in allowed if _strength(card, led, trumps) > best]
    return min(winning or allowed, key=lambda card: _strength(card, led, trumps))


def _trick(
    table: ts.GameTable,
    hands: dict[int, Hand[Card]],
    leader: int,
    trumps: str,
    strategy: dict[int, Strategy],
) -> int:
    trick: Trick = {}
    for seat in table.turns(first=leader, rounds=1):
        following = hands[seat].of_suit(trick[leader].suit) if trick else []
        trick[seat] = hands[seat].draw(strategy[seat](following or hands[seat], trick, trumps))
        table.say(f"Plays the {trick[seat]}.")
    return max(trick, key=lambda seat: _strength(trick[seat], trick[leader].suit, trumps))


@ts.game(players=4, min_players=2, max_players=7)
def whist(
    table: ts.GameTable, cards: int = 7, strategy: dict[int, Strategy] = ts.per_player(highest)
) -> list[int]:
    """Knockout Whist"""
    leader = 1
    for size in range(cards, 0, -1):
        deck = table.deck()
        hands = {seat: deck.deal(size) for seat in table.playing}
        trumps = max(SUITS, key=lambda suit: len(hands[leader].of_suit(suit)))
        table.say(f"{table.name(leader)} makes {trumps} trumps.")
        tricks = dict.fromkeys(table.playing, 0)
        for _ in range(size):
            leader = _trick(table, hands, leader, trumps, strategy)
            tricks[leader] += 1
            table.score[leader] += 1
        for seat, taken in tricks.items():
            if taken == 0:
                table.knock_out(seat)
        if len(table.playing) == 1:
            break
        leader = table.choice([seat for seat in tricks if tricks[seat] == max(tricks.values())])
    return table.playing
