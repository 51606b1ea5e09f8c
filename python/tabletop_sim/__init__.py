"""Plays millions of seeded board and card games, and reports who wins, with honest error bars.

>>> import tabletop_sim as ts
>>> results = ts.run("monopoly", {"players": 3}, games=100_000, seed=1)
>>> results.games
100000
"""

from . import cards, classic, monopoly
from ._chain import Chain, chain
from ._core import VERSION as __version__
from ._core import Bot, GameTable
from ._core import GameDecision as Decision
from ._own_game import OwnGame, game, per_player, per_seat
from ._questions import (
    advise,
    balance,
    choices,
    compare,
    events,
    exact,
    load,
    load_bot,
    per_game,
    per_turn,
    play,
    run,
    sensitivity,
    skill,
    sweep,
    tournament,
    train,
    tune,
)
from ._results import Game, GameRows, Results, Table
from ._sheets import around, sheet

__all__ = [
    "Bot",
    "Chain",
    "Decision",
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
    "choices",
    "classic",
    "compare",
    "events",
    "exact",
    "game",
    "load",
    "load_bot",
    "monopoly",
    "per_game",
    "per_player",
    "per_seat",
    "per_turn",
    "play",
    "run",
    "sensitivity",
    "sheet",
    "skill",
    "sweep",
    "tournament",
    "train",
    "tune",
]
GameDecision = Decision
