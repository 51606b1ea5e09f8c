"""Plays millions of seeded board and card games, and reports who wins, with honest error bars.

>>> import tabletop_sim as ts
>>> results = ts.run("monopoly", {"players": 3}, games=100_000, seed=1)
>>> results.games
100000
"""

from . import cards, classic, monopoly
from ._chain import Chain, chain
from ._core import VERSION as __version__
from ._core import GameTable
from ._own_game import OwnGame, game, per_player, per_seat
from ._questions import (
    advise,
    balance,
    compare,
    events,
    exact,
    load,
    per_game,
    per_turn,
    play,
    run,
    sensitivity,
    sweep,
    tournament,
    tune,
)
from ._results import Game, GameRows, Results, Table
from ._sheets import around, sheet

__all__ = [
    "Chain",
    "Game",
    "GameRows",
    "GameTable",
    "OwnGame",
    "Results",
    "Table",
    "__version__",
    "advise",
    "around",
    "balance",
    "cards",
    "chain",
    "classic",
    "compare",
    "events",
    "exact",
    "game",
    "load",
    "monopoly",
    "per_game",
    "per_player",
    "per_seat",
    "per_turn",
    "play",
    "run",
    "sensitivity",
    "sheet",
    "sweep",
    "tournament",
    "tune",
]
