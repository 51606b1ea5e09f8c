"""Reading a game from a Python file, such as pig.py."""

import importlib.util
import sys
from pathlib import Path

from ._own_game import OwnGame


def read_game(file: str) -> OwnGame:
    """The game that a file defines. Of several, it is the one that has the file's name."""
    path = Path(file)
    if not path.is_file():
        raise ValueError(f"{file}: there is no such file")
    # The file may have the name of a module that is in use, such as cards.py or random.py.
    spec = importlib.util.spec_from_file_location(f"_game_{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))
    spec.loader.exec_module(module)
    games = {it.name: it for it in vars(module).values() if isinstance(it, OwnGame)}
    defined_here = {name: it for name, it in games.items() if it.function.__module__ == spec.name}
    games = defined_here or games
    if len(games) == 1 or path.stem in games:
        return games.get(path.stem) or games.popitem()[1]
    if games:
        raise ValueError(f"{file} has the games {', '.join(games)}; call one of them {path.stem}")
    raise ValueError(f"{file} has no game; put @ts.game above the function that plays it")
