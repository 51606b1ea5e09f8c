"""Small games that test how well bots learn. Each has an exact value, or a rival."""

import functools
import itertools
from collections.abc import Iterable
from typing import Any

import tabletop_sim as ts

LINES = [
    frozenset(map(int, line)) for line in ("012", "345", "678", "036", "147", "258", "048", "246")
]


@ts.game(players=2)
def noughts(table: ts.GameTable) -> int | range:
    """Noughts and crosses"""
    marks: dict[int, list[int]] = {1: [], 2: []}
    free = list(range(9))
    for seat in table.turns():
        cell = table.decide(free, {"mine": marks[seat], "theirs": marks[3 - seat]})
        free.remove(cell)
        marks[seat].append(cell)
        if any(line.issubset(marks[seat]) for line in LINES):
            return seat
        if not free:
            break
    return table.seats


@functools.cache
def _worth(mine: frozenset[int], theirs: frozenset[int]) -> int:
    if any(line <= theirs for line in LINES):
        return -1
    free = (cell for cell in range(9) if cell not in mine | theirs)
    return max((-_worth(theirs, mine | {cell}) for cell in free), default=0)


def perfect_noughts(decision: ts.Decision) -> Any:
    mine, theirs = frozenset(decision.sees["mine"]), frozenset(decision.sees["theirs"])
    best = [it for it in decision.options if -_worth(theirs, mine | {it}) == _worth(mine, theirs)]
    return best[decision.random(len(best))]


@ts.game(players=3, lowest_leads=True)
def no_thanks(table: ts.GameTable) -> list[int]:
    """No Thanks! (Thorsten Gimmler, 2004)"""
    chips = dict.fromkeys(table.seats, 11)
    taken: dict[int, list[int]] = {seat: [] for seat in table.seats}
    seat = 1
    for left, card in zip(range(23, -1, -1), table.shuffle(list(range(3, 36))), strict=False):
        # Only the lowest card of a run counts.
        costs = {
            who: card * (card - 1 not in own) - (card + 1) * (card + 1 in own)
            for who, own in taken.items()
        }
        pot = 0
        while chips[seat]:
            after = seat % 3 + 1
            sees = {
                "card": card,
                "pot": pot,
                "chips": chips[seat],
                "cost": costs[seat],
                "left": left,
                "rival_cost": min(costs[after], costs[after % 3 + 1]),
            }
            if table.decide(["take", "pass"], sees, seat) == "take":
                break
            chips[seat] -= 1
            pot, seat = pot + 1, after
        taken[seat].append(card)
        chips[seat] += pot
        table.score[seat] += costs[seat]
    for seat in table.seats:
        table.score[seat] -= chips[seat]
    return table.leaders()


def takes_cheap_cards(decision: ts.Decision) -> str:
    return "take" if decision.sees["cost"] - decision.sees["pot"] <= 6 else "pass"


#: Cost, coins, points and copies. A Forge draws three more cards.
CARDS = {
    "Penny": (0, 1, 0, 46),
    "Crown": (3, 2, 0, 40),
    "Ingot": (6, 3, 0, 30),
    "Hut": (2, 0, 1, 8),
    "Farm": (5, 0, 3, 8),
    "Castle": (8, 0, 6, 8),
    "Forge": (4, 0, 0, 10),
    "Blight": (0, 0, -1, 10),
}


@ts.game(players=2)
def deck_builder(table: ts.GameTable) -> list[int]:
    """Castles"""
    supply = {name: card[3] for name, card in CARDS.items()}
    owned = {seat: ["Penny"] * 7 + ["Hut"] * 3 for seat in table.seats}
    decks: dict[int, list[str]] = {1: [], 2: []}
    discards, score = {seat: list(owned[seat]) for seat in table.seats}, table.score

    def draw(seat: int, count: int) -> list[str]:
        if len(decks[seat]) < count:
            decks[seat], discards[seat] = decks[seat] + table.shuffle(discards[seat]), []
        hand, decks[seat] = decks[seat][:count], decks[seat][count:]
        return hand

    for seat in table.turns(rounds=60):
        hand, own = draw(seat, 5), owned[seat]
        hand += draw(seat, 3) if "Forge" in hand else []
        coins = sum([CARDS[card][1] for card in hand])
        sees = {
            "coins": coins,
            "castles": supply["Castle"],
            "lead": score[seat] - score[3 - seat],
            "round": table.round,
            "forges": own.count("Forge"),
            "ingots": own.count("Ingot"),
            "size": len(own),
        }
        offer = [name for name, card in CARDS.items() if card[0] <= coins and supply[name]]
        if (bought := table.decide(["nothing", *offer], sees)) != "nothing":
            supply[bought] -= 1
            score[seat] += CARDS[bought][2]
            own.append(bought)
            hand.append(bought)
        discards[seat] += hand
        if not supply["Castle"] or list(supply.values()).count(0) >= 3:
            break
    return table.leaders()


def money_and_a_forge(decision: ts.Decision) -> str:
    sees = decision.sees
    wishes = (
        ("Castle", sees["ingots"]),
        ("Farm", sees["castles"] <= 4),
        ("Hut", sees["castles"] <= 2),
        ("Ingot", True),
        ("Farm", sees["castles"] <= 6),
        ("Forge", sees["forges"] < 1 + (sees["size"] >= 16)),
        ("Crown", True),
    )
    return next((name for name, wanted in wishes if wanted and name in decision.options), "nothing")


@ts.game(players=1, aim="score")
def last_roll(table: ts.GameTable) -> int:
    """Roll up to five times, and score the last roll. The best play scores 277/54, or 5.13."""
    for left in range(4, -1, -1):
        table.score[1] = die = table.roll(6)
        if not left or table.decide(["keep", "roll"], {"die": die, "left": left}, 1) == "keep":
            break
    return 1


@ts.game(players=2)
def signals(table: ts.GameTable) -> range | None:
    """One player hints at a door with a word that means nothing yet. The best play always wins."""
    doors = ["left", "middle", "right"]
    door = table.choice(doors)
    hint = table.decide(["ho", "hum", "hey", "hi"], {"door": door}, 1, name="hint")
    return table.seats if table.decide(doors, {"hint": hint}, 2, name="door") == door else None


@ts.game(players=4)
def tug(table: ts.GameTable) -> list[int]:
    """Two teams add up their dice. Each player may keep theirs, roll again, or spend it on the
    partner, whose die then counts twice."""
    dice = {seat: table.roll(6) for seat in table.seats}
    partners, pulls = {1: 3, 2: 4, 3: 1, 4: 2}, {}
    for seat in table.seats:
        table.tag(seat, team="odd" if seat % 2 else "even")
    for seat in table.seats:
        sees = {"mine": dice[seat], "partner's": dice[partners[seat]]}
        choice = table.decide(["keep", "roll", "help"], sees, seat)
        pulls[seat] = {"keep": dice[seat], "roll": table.roll(6), "help": sees["partner's"]}[choice]
    totals = {seat: pulls[seat] + pulls[partners[seat]] for seat in table.seats}
    return [seat for seat in table.seats if totals[seat] == max(totals.values())]


def pulls_most(decision: ts.Decision) -> str:
    pulls = {"keep": decision.sees["mine"], "roll": 3.5, "help": decision.sees["partner's"]}
    return max(pulls, key=pulls.__getitem__)


BIDS, PRIZE = range(7), 6


@ts.game(players=2, aim="score")
def all_pay(table: ts.GameTable) -> list[int]:
    """Both bid in secret and pay their bids. A score is the lead in money over the other."""
    bids = {seat: table.decide(BIDS, seat=seat, name="bid") for seat in table.seats}
    for seat in table.seats:
        prize = PRIZE * ((bids[seat] > bids[3 - seat]) - (bids[seat] < bids[3 - seat]))
        table.score[seat] = prize - bids[seat] + bids[3 - seat]
    return table.leaders()


def exploitability_of_bids(bot: ts.Bot) -> float:
    """What the best reply scores. Against the best play, that is 0."""

    def best_reply(chances: list[float]) -> float:
        return max(
            sum(
                chance * (PRIZE * ((own > bid) - (own < bid)) - own + bid)
                for bid, chance in zip(BIDS, chances, strict=True)
            )
            for own in BIDS
        )

    return sum(best_reply(bot.chances(BIDS, seat=seat, name="bid")) for seat in (1, 2)) / 2


@ts.game(players=2, lowest_leads=True)
def nearest(table: ts.GameTable) -> list[int]:
    """Both see a number, and name one of 200. The nearer wins."""
    target = table.roll(200)
    for seat in table.seats:
        table.score[seat] = abs(table.decide(range(1, 201), {"target": target}, seat) - target)
    return table.leaders()


def within_ten(decision: ts.Decision) -> int:
    return int(min(200, max(1, decision.sees["target"] + decision.random(21) - 10)))


def exploitability_in_kuhn(bot: ts.Bot) -> float:
    """The chips a game that a perfect rival wins, on average over the seats."""
    cards = ["Jack", "Queen", "King"]
    turns = {"": 1, "check": 2, "bet": 2, "check bet": 1}

    def options(so_far: str) -> list[str]:
        return ["fold", "call"] if so_far.endswith("bet") else ["check", "bet"]

    def chips(bold: dict[tuple[str, str], float], hands: tuple[str, ...], so_far: str) -> float:
        """What seat 1 wins, if `bold` has the chances of a bet or a call."""
        if so_far.endswith("fold"):
            return 1 if so_far == "bet fold" else -1
        if so_far not in turns:
            stake = 2 if so_far.endswith("call") else 1
            return stake if cards.index(hands[0]) > cards.index(hands[1]) else -stake
        chance = bold[hands[turns[so_far] - 1], so_far]
        meek, daring = (chips(bold, hands, f"{so_far} {it}".strip()) for it in options(so_far))
        return (1 - chance) * meek + chance * daring

    bold = {
        (card, so_far): bot.chances(options(so_far), {"card": card, "so far": so_far}, seat)[1]
        for card in cards
        for so_far, seat in turns.items()
    }

    def replies(seat: int) -> Iterable[dict[tuple[str, str], float]]:
        own = [key for key in bold if turns[key[1]] == seat]
        for choices in itertools.product((0.0, 1.0), repeat=len(own)):
            yield bold | dict(zip(own, choices, strict=True))

    def gain(play: dict[tuple[str, str], float]) -> float:
        return sum(chips(play, hands, "") for hands in itertools.permutations(cards, 2)) / 6

    return (max(map(gain, replies(1))) - min(map(gain, replies(2)))) / 2
