"""Night Watch, a game of hidden roles. Some of the guards are thieves, and only they know who.

Each night two players guard the vault, and a thief among them may rob it. After the last night, the
guards arrest whoever was on watch for the most robberies. They win if that is a thief, unless too
much is gone.
"""

import tabletop_sim as ts


@ts.game(players=5, min_players=4, max_players=8)
def night_watch(
    table: ts.GameTable, thieves: int = 2, nights: int = 7, haul: int = 4, daring: float = 0.6
) -> str:
    """Night Watch"""
    gang = table.shuffle(list(table.seats))[:thieves]
    for seat in table.seats:
        table.tag(seat, team="thieves" if seat in gang else "guards")
    suspicion, robberies = dict.fromkeys(table.seats, 0), 0
    for captain in table.turns():
        # The captain of the night takes along whoever looks most honest.
        others = table.shuffle([seat for seat in table.seats if seat != captain])
        watch = [captain, min(others, key=suspicion.__getitem__)]
        if any(seat in gang for seat in watch) and table.chance(daring):
            table.say(f"The vault is robbed, with seats {watch[0]} and {watch[1]} on watch.")
            robberies += 1
            for seat in watch:
                suspicion[seat] += 1
        if robberies == haul:
            return "thieves"
        if table.turn == nights:
            break
    arrested = max(table.shuffle(list(table.seats)), key=suspicion.__getitem__)
    table.say(f"Seat {arrested} is arrested.")
    return "guards" if arrested in gang else "thieves"
