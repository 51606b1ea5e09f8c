"""A cooperative game like HABA's First Orchard: pick all the fruit before the raven arrives."""

from typing import Literal

import tabletop_sim as ts

TREES = ["red", "green", "blue", "yellow"]


@ts.game(players=2)
def orchard(
    table: ts.GameTable,
    fruit: int = 4,
    path: int = 5,
    basket: Literal["fullest", "emptiest"] = "fullest",
) -> range | None:
    """Orchard"""
    trees = dict.fromkeys(TREES, fruit)
    for seat in table.turns():
        face = table.choice([*TREES, "basket", "raven"])
        table.say(f"The die shows {face}.")
        if face == "raven":
            path -= 1
            if path == 0:
                return None
            continue
        if face == "basket":
            pick = max if basket == "fullest" else min
            face = pick((tree for tree in TREES if trees[tree]), key=lambda tree: trees[tree])
        if not trees[face]:
            table.count("empty_trees")
            continue
        trees[face] -= 1
        table.score[seat] += 1
        if not any(trees.values()):
            return table.seats
    return None
