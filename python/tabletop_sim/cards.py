"""Cards, decks and hands, for a game of your own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from numbers import Real
from typing import Generic, TypeVar

from ._core import Card, GameTable

__all__ = ["SUITS", "Card", "Deck", "Hand"]

T = TypeVar("T")

SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")


def _spread(items: dict[T, object]) -> list[T]:
    """The items that a dict stands for, in a deck or a choice."""
    if isinstance(items, Counter):
        return list(items.elements())
    if items and all(isinstance(it, Real) for it in items.values()):
        raise TypeError(
            "a dict of numbers is ambiguous; write Counter(items) for so many of each, "
            "or list(items) for one of each"
        )
    return list(items)


class Hand(list[T]):
    """The cards that a player holds: a list, oldest first."""

    def draw(self, card: T | None = None) -> T:
        """Takes out this card, or else the one held longest."""
        if not self:
            raise IndexError("the hand is empty")
        if card is not None and card not in self:
            raise ValueError(f"the {card} is not in the hand")
        return self.pop(0 if card is None else self.index(card))

    def of_suit(self: Hand[Card], suit: str) -> list[Card]:
        """Its playing cards of one suit, such as "Hearts"."""
        if suit not in SUITS:
            raise ValueError(f"there is no suit {suit!r}; use one of: {', '.join(SUITS)}")
        return [card for card in self if card.suit == suit]

    def __str__(self) -> str:
        return ", ".join(map(str, self))


class Deck(Generic[T]):
    """A shuffled pile to draw from, and a pile of discards. `table.deck` makes one of any items."""

    def __init__(self, items: Iterable[T], table: GameTable) -> None:
        self._table = table
        # In both lists the top card is the last.
        self.cards: list[T] = table.shuffle(list(items))
        self.discards: list[T] = []

    def __len__(self) -> int:
        """How many cards are left to draw, without the discards."""
        return len(self.cards)

    def draw(self) -> T:
        """Takes the top card. If there is none, the discards are shuffled in first."""
        if not self.cards:
            self.reshuffle()
        if not self.cards:
            raise IndexError("the deck is empty, and so are its discards")
        return self.cards.pop()

    def deal(self, count: int) -> Hand[T]:
        """Draws a hand of so many cards. If there are too few, it takes none."""
        if count > (left := len(self.cards) + len(self.discards)):
            raise IndexError(f"cannot deal {count}: the deck and its discards have {left}")
        return Hand([self.draw() for _ in range(count)])

    def peek(self, count: int = 1) -> list[T]:
        """The next cards, top first, without taking them. There are fewer if the pile is short."""
        return self.cards[::-1][: max(count, 0)]

    def put(self, card: T, bottom: bool = False) -> None:
        """Puts a card on top of the pile, or under it."""
        self.cards.insert(0 if bottom else len(self.cards), card)

    def discard(self, *cards: T | list[T]) -> None:
        """Puts cards on the discards. A hand or a list stands for all its cards."""
        for it in cards:
            self.discards += it if isinstance(it, list) else [it]

    def reshuffle(self) -> None:
        """Shuffles the discards together with the cards that are left."""
        self.cards = self._table.shuffle(self.cards + self.discards)
        self.discards = []
