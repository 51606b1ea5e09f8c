"""Prints how well the bots learn some games, for docs/bots.md. It fails if any misses its mark.

python scripts/bot_benchmarks.py [--seeds 1 2 3] [GAME ...]
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import games_to_learn as games

import tabletop_sim as ts

sys.path.append(str(Path(__file__).parent.parent / "examples" / "python"))
import kuhn
import pig

Measure = Callable[[ts.OwnGame, ts.Bot], float]


def figure(results: ts.Results, metric: str) -> float:
    return float(results.metric(metric)["estimate"][0])


def alone(metric: str) -> Measure:
    return lambda game, bot: figure(ts.run(game, {"bot": bot}, games=40_000, seed=0), metric)


def against(rival: Any, count: int = 40_000) -> Measure:
    def measure(game: ts.OwnGame, bot: ts.Bot) -> float:
        # In a game of two teams, the bot has the seats of one.
        bots = [bot, rival] * 2 if game is games.tug else [bot, *[rival] * (game.players - 1)]
        return figure(ts.run(game, {"bot": bots}, games=count, seed=0), "win_rate_by_player")

    return measure


@dataclass(frozen=True)
class Test:
    game: ts.OwnGame
    measure: Measure
    least: float = 0.0
    most: float = float("inf")


TESTS = [
    Test(pig.pig, against(pig.holds_at_20, 100_000), least=0.535),
    Test(kuhn.kuhn, lambda _, bot: games.exploitability_in_kuhn(bot), most=0.02),
    Test(games.noughts, against(games.perfect_noughts), least=0.4975),
    Test(games.no_thanks, against(games.takes_cheap_cards, 10_000), least=0.40),
    Test(games.deck_builder, against(games.money_and_a_forge), least=0.52),
    Test(games.last_roll, alone("final_score_by_seat"), least=5.1),
    Test(games.signals, alone("win_rate"), least=0.99),
    Test(games.tug, against(games.pulls_most), least=0.49),
    Test(games.all_pay, lambda _, bot: games.exploitability_of_bids(bot), most=0.1),
    Test(games.nearest, against(games.within_ten, 10_000), least=0.5),
]


def processor_seconds() -> float:
    both = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(it.ru_utime + it.ru_stime for it in both)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="by default, all of them")
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--games", type=int, help="how many to learn from")
    parser.add_argument("--threads", type=int)
    given, has_missed = parser.parse_args(), False
    print("| game | seed | figure | seconds | processor seconds |\n|---|---|---|---|---|")
    for test in (it for it in TESTS if it.game.name in given.names or not given.names):
        for seed in given.seeds:
            began, worked = time.monotonic(), processor_seconds()
            bot = ts.train(test.game, games=given.games, seed=seed, threads=given.threads)
            took = f"{time.monotonic() - began:.0f} | {processor_seconds() - worked:.0f}"
            value = test.measure(test.game, bot)
            mark = "" if test.least <= value <= test.most else ", a miss"
            has_missed |= bool(mark)
            print(f"| {test.game.name} | {seed} | {value:.4f}{mark} | {took} |", flush=True)
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
