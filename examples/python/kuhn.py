"""Kuhn poker (Harold Kuhn, 1950), the smallest game of bluff.

Each player stakes one chip and gets one of three cards. They may bet one more. The best play bluffs
with the Jack now and then, and the bots find that out.
"""

import tabletop_sim as ts

CARDS = ["Jack", "Queen", "King"]


@ts.game(players=2, min_players=2, max_players=2, aim="score")
def kuhn(table: ts.GameTable) -> int:
    """Kuhn poker"""
    cards = dict(zip(table.seats, table.shuffle(list(CARDS)), strict=False))
    winner, stake, so_far = max(cards, key=lambda seat: CARDS.index(cards[seat])), 1, ""
    for seat in table.turns():
        options = ["fold", "call"] if so_far.endswith("bet") else ["check", "bet"]
        choice = table.decide(options, {"card": cards[seat], "so far": so_far})
        so_far = f"{so_far} {choice}".strip()
        if choice == "fold":
            winner = table.after(seat)
        if choice == "call":
            stake = 2
        if choice in ("fold", "call") or so_far == "check check":
            break
    table.score[winner], table.score[table.after(winner)] = stake, -stake
    return winner
