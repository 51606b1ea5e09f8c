"""Snakes and Ladders, on the board of Milton Bradley's Chutes and Ladders."""

import tabletop_sim as ts

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


@ts.game(players=2)
def snakes_and_ladders(
    table: ts.GameTable,
    jumps: dict[int, int] = LADDERS | SNAKES,
    exact_finish: bool = True,
    six_goes_again: bool = False,
) -> int | None:
    """Snakes and Ladders"""
    for seat in table.turns():
        die = table.roll(6)
        space = table.score[seat] + die
        if space > 100:
            space = table.score[seat] if exact_finish else 100
        if space in jumps:
            table.count("ladders" if jumps[space] > space else "snakes")
            space = jumps[space]
        table.score[seat] = space
        table.visit(space)
        if space == 100:
            return seat
        if die == 6 and six_goes_again:
            table.again()
    return None
