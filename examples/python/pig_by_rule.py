"""Pig: roll as often as you dare, but a 1 loses all that you have rolled in this turn."""

import tabletop_sim as ts


@ts.game(players=2)
def pig(
    table: ts.GameTable,
    goal: int = 100,
    hold_at: dict[int, int] = ts.per_player(20),
    head_start: dict[int, int] = ts.per_seat(0),
) -> int | None:
    """Pig"""
    for seat in table.seats:
        table.score[seat] = head_start[seat]
    for seat in table.turns():
        pot = 0
        while pot < hold_at[seat] and table.score[seat] + pot < goal:
            die = table.roll(6)
            if die == 1:
                table.count("busts", seat)
                break
            pot += die
        else:
            table.score[seat] += pot
        if table.score[seat] >= goal:
            return seat
    return None
