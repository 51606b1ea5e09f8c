"""The questions that can be asked of a game."""

import warnings
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Unpack

from . import _arguments, _core
from ._arguments import Path, Settings, items, native, one_of, path, text, unless_none, whole
from ._call import AnyGame, Call, Options, Playing, Rules, SearchOptions, Training, warn
from ._prepared_game import PreparedGame
from ._results import Game, GameRows, Results
from ._waiting import wait_for


def run(game: AnyGame, settings: Settings | None = None, **options: Unpack[Options]) -> Results:
    """Plays many games: who wins, where do they land, and how long does it take?

    Args:
        game: "monopoly" (Junior), "classic", "higher-card", or a `@ts.game` of your own.
        settings: Changes to the rules, such as `{"players": ["Ann", "Ben"], "salary": 3}`.
        rules: The name of a preset, or the path of a rules file.
        games: How many to play: a million, or 100,000 with a game or metrics in Python.
        precision: Play until every win rate is known to ± this, such as 0.001; or length, to
            ± "0.5turns". `games` is then a ceiling.
        within: Adds the share of games that are over by so many turns, or in "15min" if the
            settings have `seconds_per_turn`.
        timeline: Adds how games unfold: worth by round, comebacks, and what each card does.
        metrics: Functions of one game, as `play` gives it. Each returns a truth, a number, or None
            where it does not apply, and gets a row under its own name.
        seed: The same seed gives the same games. By default a new one is picked.
        threads: By default all cores, or one with a strategy in Python. It never changes a result.
        engine: "auto" for the fastest, "reference" or "lanes". It never changes a result.
        encoding: That of a rules file that is not UTF-8 or UTF-16, such as "windows-1252".
        resume: A saved run to go on with; `games` extends it.
        progress: Whether to show a bar. By default a long call does, in a terminal or a notebook.

    Raises:
        ValueError: A game, setting or file is wrong.
        TypeError: An argument is of the wrong type.
    """
    return Call(game, settings, options, Options).results()


def compare(
    game: AnyGame,
    variants: Iterable[Settings] = (),
    settings: Settings | None = None,
    **options: Unpack[Options],
) -> Results:
    """Plays each variant against the settings on the same games, and says what really differs.

    A variant is a dict of changes, in which "rules" names another preset or file. `.verdicts` of
    the results is a table of the differences. The other arguments are those of `run`.
    """
    return Call(game, settings, options, Options).compare(variants).results()


def sweep(
    game: AnyGame,
    vary: Mapping[str, Iterable[Any]] | None = None,
    settings: Settings | None = None,
    **options: Unpack[Options],
) -> Results:
    """Plays every combination of some settings, such as `{"players": range(2, 5)}`.

    Each of them gets a column in the table, and "seed" and "games" give repeated samples. The other
    arguments are those of `run`.
    """
    call = Call(game, settings, options, Options)
    return call.ask("sweep", axes=call.axes(vary)).results()


def tournament(
    game: AnyGame,
    entrants: Iterable[Any] = (),
    settings: Settings | None = None,
    **options: Any,
) -> Results:
    """Has every entrant meet every other, in every seat, and gives their `.ranking`.

    An entrant is a strategy's name, such as "standard" or "standard reserve=300"; a strategy of
    your own; or a dict of one player's settings. For a game of your own, a keyword such as
    `hold_at=[15, 20, 25]` gives an entrant for each value. They meet one against one unless the
    settings give `players`, until win rates are known to ± 0.005. The other arguments are those of
    `run`.
    """
    own = {key: options.pop(key) for key in [*options] if key not in Options.__annotations__}
    call = Call(game, settings, options, Options)
    listed = items("entrants", 'a list such as ["standard", "expert"]', entrants)
    for key, values in own.items():
        listed += [{key: value} for value in items(key, "a list of the values to try", values)]
    return call.ask("tournament", entrants=[call.entrant(it) for it in listed]).results()


def sensitivity(
    game: AnyGame,
    vary: Mapping[str, Iterable[Any]] | None = None,
    settings: Settings | None = None,
    **options: Unpack[Options],
) -> Results:
    """Ranks up to 100 settings by what they do to the length and to the gap between seats.

    `vary` is as for `sweep`, but only a sample of the combinations is played, with 2,000 games
    each by default. They are ranked by `swing_in_length` and `swing_in_seat_gap`.
    """
    call = Call(game, settings, options, Options)
    return call.ask("sensitivity", axes=call.axes(vary)).results()


def tune(
    game: AnyGame,
    vary: Mapping[str, Iterable[Any]] | None = None,
    settings: Settings | None = None,
    *,
    targets: str | Iterable[str] = (),
    players: int | Iterable[int] = (),
    each: str | Iterable[str] = (),
    **options: Unpack[SearchOptions],
) -> Results:
    """Finds the smallest change that meets the `targets`, as `.settings` of the results.

    `vary` is as for `sweep`. A target is a figure and what it should be, such as "median=30",
    "gap<2%", "Kid>45%" or "my_metric=0.4..0.6". `.meets_targets` says whether all were met on fresh
    games. With `players=[2, 3]` they must hold at each number, and the settings in `each` may then
    differ. A `budget` in games, or such as "2min", ends the search with its best so far. The other
    arguments are those of `run`.
    """
    call = Call(game, settings, options, SearchOptions)
    return call.ask(
        "tune",
        axes=call.axes(vary),
        targets=_texts("targets", targets),
        player_counts=_counts(players),
        each=_texts("each", each),
    ).results()


def _counts(players: int | Iterable[int]) -> list[int]:
    several: object = [players] if isinstance(native(players), int | float) else players
    counts = items("players", "several numbers, such as range(2, 5)", several)
    return [whole("players", count, bits=32) for count in counts]


def balance(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    by: str = "seat",
    keep: str | None = None,
    share: float | None = None,
    players: int | Iterable[int] = (),
    step: int | None = None,
    **options: Unpack[SearchOptions],
) -> Results:
    """Finds the starting cash that gives every seat the same chance, as `.cash` of the results.

    It can `keep` the "length" or the "total", or need a `share` of games to be over `within` some
    length. `players=range(2, 5)` balances each count, as `.cash_by_players`. Cash changes by
    multiples of `step`. `by="player"` finds extra cash for weaker players instead, as `.handicap`.
    `budget` is as for `tune`, and the other arguments are those of `run`.
    """
    call = Call(game, settings, options, SearchOptions).ask(
        "balance",
        by=one_of("by", by, "seat", "player"),
        keep=None if keep is None else one_of("keep", keep, "length", "total"),
        share=1.0 if share == 1 else unless_none(_arguments.share, "share", share),
        player_counts=_counts(players),
        step=unless_none(partial(whole, bits=32), "step", step),
    )
    return call.results()


def skill(
    game: AnyGame,
    bots: Iterable[Any] = (),
    settings: Settings | None = None,
    **options: Unpack[Options],
) -> Results:
    """How much does skill count, in a game that uses `table.decide`?

    One player of each level meets a table of the level below: random, a novice and the full bot.
    Each of your own `bots`, as the setting `bot` takes it, meets a table of the full bot. The other
    arguments are those of `run`.
    """
    call = Call(game, settings, options, Options)
    listed = items("bots", "a list of functions, ts.Bots or files", bots)
    if isinstance(call.game, PreparedGame):
        listed = [call.game.plain("bot.1", it) for it in listed]
    return call.ask("skill", bots=list(map(str, listed))).results()


def choices(game: AnyGame, settings: Settings | None = None, **options: Unpack[Options]) -> Results:
    """Which options of `table.decide` are too strong, and which are never worth taking?

    Each gets `offered_per_game`, `taken_rate`, and `cost_of_ban`: what one player loses when barred
    from it. The arguments are those of `run`.
    """
    return Call(game, settings, options, Options).ask("choices").results()


def train(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    games: float | None = None,
    **options: Unpack[Training],
) -> _core.Bot:
    """Has a bot teach itself a game that uses `table.decide`. The setting `bot` can then take it.

    `games` is how many to learn from; by default that is fitted to the game. After Ctrl-C it gives
    the bot so far. The other arguments are those of `run`.
    """
    call = Call(game, settings, options, Training)
    if games is not None and isinstance(call.game, PreparedGame) and call.game.has_bots:
        call.request["settings"]["training_games"] = whole("games", games)
    with call.job() as job:
        try:
            return wait_for(job.train, job, call.progress)
        except KeyboardInterrupt:
            if (so_far := job.bot_so_far()) is None:
                raise
    warnings.warn("training was stopped, so this is the bot so far", stacklevel=2)
    return so_far


def load_bot(file: Path) -> _core.Bot:
    """The bot that `Bot.save` or `simulate train` wrote. Loading it runs no code."""
    return _core.Bot._load(path("file", file))


def advise(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    give: str | Iterable[str] = (),
    get: str | Iterable[str] = (),
    partner: str | None = None,
    pay: int | None = None,
    bid_on: str | None = None,
    player: str | None = None,
    **options: Unpack[Playing],
) -> Results:
    """Advises a `player`, or the one whose turn it is, in a game of classic that is in progress.

    With no question it finds the best moves. `give` and `get` name the deeds of a trade, or a
    "jail card", with `partner` where they do not tell; it is judged at `pay`, which is negative
    for cash received, or else at every price. `bid_on` asks for the highest bid on a deed.
    Everyone plays on as `expert` unless the settings have a strategy, until chances are known to
    ± 0.01. They are the rows of the metric `chance`.
    """
    if pay is not None:
        is_received = isinstance(native(pay), int | float) and pay < 0
        pay = -whole("pay", -pay, bits=62) if is_received else whole("pay", pay, bits=62)
    call = Call(game, settings, options, Playing).ask(
        "advise",
        give=_texts("give", give),
        get=_texts("get", get),
        partner=unless_none(text, "partner", partner),
        pay=pay,
        bid_on=unless_none(text, "bid_on", bid_on),
        player=unless_none(text, "player", player),
    )
    return call.results()


def _texts(name: str, given: str | Iterable[str]) -> list[str]:
    listed = [given] if isinstance(given, str) else items(name, "a list of texts", given)
    return [text(name, it) for it in listed]


def per_game(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    variants: Iterable[Settings] | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    **options: Unpack[Playing],
) -> GameRows:
    """Plays as `run` does, and gives a row for each game, up to 250 million cells.

    With the `variants` of `compare` or the `vary` of `sweep`, there is a column `scenario`.
    """
    return Call(game, settings, options, Playing).across(variants, vary).rows("game")


def per_turn(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    variants: Iterable[Settings] | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    **options: Unpack[Playing],
) -> GameRows:
    """Like `per_game`, with a row for each turn. The usual million games are too many for it."""
    return Call(game, settings, options, Playing).across(variants, vary).rows("turn")


def events(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    kinds: str | Iterable[str] | None = None,
    variants: Iterable[Settings] | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    **options: Unpack[Playing],
) -> GameRows:
    """Like `per_game`, with a row for each event of some `kinds`, such as `["built", "traded"]`.

    The columns are the game's `number`, the `turn`, the `event`, and the fields of those kinds.
    With no `kinds` it has them all, and the usual million games are then too many.
    """
    if not (wanted := [] if kinds is None else _texts("kinds", kinds)) and kinds is not None:
        raise ValueError("kinds: name at least one, or leave it out to get them all")
    return Call(game, settings, options, Playing).across(variants, vary).rows(wanted)


def play(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    seed: int | None = None,
    number: int = 0,
    **options: Unpack[Rules],
) -> Game:
    """Tells the game that has this number, from 0, in every run with this seed."""
    call = Call(game, settings, options, Rules)
    call.request["seed"] = unless_none(whole, "seed", seed)
    number = whole("number", number)
    with call.job() as job:
        story, events, seed, doubts = wait_for(partial(job.replay, number), job, None)
    warn(call.doubts + doubts, stacklevel=3)
    return Game(story, events, seed, number)


def exact(
    game: AnyGame,
    settings: Settings | None = None,
    *,
    variants: Iterable[Settings] | None = None,
    vary: Mapping[str, Iterable[Any]] | None = None,
    **options: Unpack[Rules],
) -> Results:
    """The results of `run`, `compare` or `sweep` as arithmetic gives them.

    Higher Card with random play has such values.
    """
    call = Call(game, settings, options, Rules).across(variants, vary)
    return call.ask("exact", **{call.request["question"]: call.request["options"]}).results()


def load(file: Path, /, *more: Path) -> Results:
    """The results of a saved run, or of all the shards of one."""
    files = [path("file", each) for each in (file, *more)]
    return Results(wait_for(partial(_core.Findings.load, files)))
