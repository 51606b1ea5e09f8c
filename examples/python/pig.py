"""Pig: roll as often as you dare, but a 1 loses all that you have rolled in this turn.

The rules are all that is written here. The players teach themselves when to hold.
"""

import tabletop_sim as ts


@ts.game(players=2)
def pig(table: ts.GameTable, goal: int = 100) -> int | None:
    """Pig"""
    score = table.score
    for seat in table.turns():
        pot, mine, theirs = 0, score[seat], score[table.after(seat)]
        while (die := table.roll(6)) > 1:
            pot += die
            if mine + pot >= goal:
                score[seat] += pot
                return seat
            sees = {"pot": pot, "mine": mine, "theirs": theirs}
            if table.decide(["roll", "hold"], sees) == "hold":
                score[seat] += pot
                break
    return None


def holds_at_20(decision: ts.Decision) -> str:
    """A well-known rule of thumb, to try against the bots."""
    return "hold" if decision.sees["pot"] >= 20 else "roll"
