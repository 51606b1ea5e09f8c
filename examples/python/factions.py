"""Harbour Fame, a deck-builder for smiths, sailors and bards. Its cards are in factions.csv.

Each turn you play five cards, gain their fame and a die's, and spend their coins on one more card.
A faction has two cards that nobody else may buy. Once someone has reached the goal, the round is
played out.
"""

from collections.abc import Mapping
from typing import Any

import tabletop_sim as ts

FACTIONS = ["smiths", "sailors", "bards"]
HAND = 5


@ts.game(players=2, max_players=3, max_turns=120)
def factions(
    table: ts.GameTable, cards: Mapping[str, Any] = ts.sheet("factions.csv"), goal: int = 50
) -> list[int]:
    """Harbour Fame"""
    decks, shops, owned = {}, {}, {}
    for seat, faction in zip(table.seats, table.shuffle(list(FACTIONS)), strict=False):
        table.tag(seat, faction=faction)
        decks[seat] = table.deck([cards["Penny"]] * 4 + [cards["Shilling"]] * 4)
        shops[seat] = [card for card in cards.values() if card.faction in ("all", faction)]
        owned[seat] = list[str]()
    for seat in table.turns():
        deck, own = decks[seat], owned[seat]
        played = deck.deal(HAND)
        played += deck.deal(min(sum([card.draws for card in played]), 3))
        coins = sum([card.coins for card in played])
        table.score[seat] += sum([card.fame for card in played]) + table.roll(12)
best = max(table.score.values())
        if best >= goal and seat == table.players:
            break
        sees = {"to go": goal - best, "behind": best - table.score[seat], "bought": own}
        bought = table.decide([None, *(it for it in shops[seat] if it.cost <= coins)], sees)
        if bought:
            table.count("bought", seat, label=bought.name)
            own.append(bought.name)
            played.append(bought)
        deck.discard(played)
    return table.leaders()


def shopper(decision: ts.Decision) -> Any:
    """A quick rule of thumb: coins count until the end is near, and fame always does."""
    coin = 0.7 if decision.sees["to go"] > 35 else 0.2

    def worth(card: Any) -> float:
        return float(card.fame + coin * (card.coins + 2 * card.draws) + card.draws) if card else 1.0

    return max(decision.options, key=worth)
