"""`table.decide`, the bots that learn, and the questions about them."""

import dataclasses
import enum
import os
import pickle
import platform
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import tabletop_sim as ts

EXAMPLES = Path(__file__).parents[2] / "examples/python"
BRIEFLY = {"training_games": 6000}
ONE = {"seed": 1, "threads": 1}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def estimates(results, metric, scenario=None):
    rows = results.metric(metric)
    rows = rows[rows["scenario"] == scenario] if scenario else rows
    return dict(zip(rows["label"], rows["estimate"], strict=True))


def found(results, kind):
    return [it for it in results.findings if it["kind"] == kind]


@ts.game
def duel(table, lowest_wins=False, idle=0):
    """Each adds one card's bonus to a die."""
    for seat in table.turns(rounds=1):
        bonus = {"Axe": 3, "Bow": 1, "Club": 1, "Dud": -3}
        card = table.decide(list(bonus), {"theirs": table.score[table.after()]})
        table.count("axes", n=card == "Axe")
        table.score[seat] = (table.roll(6) + bonus[card]) * (-1 if lowest_wins else 1)
    return table.leaders()


def takes_a_bow(decision):
    return "Bow"


@pytest.fixture(scope="module")
def bot():
    return ts.train(duel, games=6000, **ONE)


def test_a_bot_learns_and_is_the_one_that_a_run_trains(bot):
    assert bot.chances(["Axe", "Bow", "Club", "Dud"], {"theirs": 0})[0] > 0.95
    assert "taught themselves" in str(bot)
    given, learned = (ts.run(duel, it, games=500, **ONE) for it in ({"bot": bot}, BRIEFLY))
    assert given.to_pandas().equals(learned.to_pandas())
    assert found(learned, "training")[0]["verdict"] == "real"


def test_threads_shards_a_resume_and_instruction_sets_give_the_same_bytes(simulate, monkeypatch):
    line = f"'{EXAMPLES}/pig.py' --set goal=20 --set training_games=600 --seed 1"
    plain = simulate(f"{line} --games 600 --threads 1 --out -")
    assert simulate(f"{line} --games 600 --threads 2 --out -") == plain
    simulate(f"{line} --games 200 --threads 1 --save some")
    assert simulate(f"'{EXAMPLES}/pig.py' --resume some --games 600 --out -") == plain
    assert simulate(f"{line} --resume some --games 600 --threads 1 --out -") == plain
    simulate(f"{line} --games 600 --threads 1 --shard 1/2 --save 1")
    monkeypatch.setenv(
        "SIMULATE_SIMD", "neon" if platform.machine() in ("arm64", "aarch64") else "sse4.2"
    )
    simulate(f"{line} --games 600 --threads 1 --shard 2/2 --save 2")
    assert simulate("merge 1 2 --out -") == plain


def test_a_replay_is_the_game_that_the_run_played():
    rows = ts.per_game(duel, BRIEFLY, games=8, **ONE).to_pandas()
    for number in 2, 7:
        game = ts.play(duel, BRIEFLY, seed=1, number=number)
        scores = [it["score"] for it in game.events if it["event"] == "scored"]
        assert scores == [rows[f"score_seat_{seat}"][number] for seat in (1, 2)]
        assert "chooses Axe" in str(game)


def test_the_bots_adapt_where_a_rule_turns_the_best_play_round():
    results = ts.compare(duel, [{"lowest_wins": True}, {"idle": 1}], BRIEFLY, games=2000, **ONE)
    axes = results.metric("axes_per_game").set_index("scenario")["estimate"]
    assert axes["base"] > 1.3 and axes["lowest_wins=true"] < 0.5
    assert "idle=1 makes a real difference" not in str(results)


def test_choices_finds_a_strong_card_a_dead_one_and_the_cost_of_a_ban():
    results = ts.choices(duel, {"training_games": 20_000}, games=6000, seed=1)
    assert found(results, "dearest_option")[0]["subject"] == "Axe"
    assert "Dud" in found(results, "dead_options")[0]["figures"]["options"]
    assert estimates(results, "offered_per_game")["Axe"] == 2
    # With two less on a die, one wins 6 throws in 36 and shares 4, in place of a half.
    cost = results.metric("cost_of_ban").set_index("label").loc["Axe"]
    assert cost["ci_low"] < 0.5 - 8 / 36 < cost["ci_high"] < cost["ci_low"] + 0.1


def test_skill_is_found_where_it_counts_and_only_there():
    results = ts.skill(duel, [takes_a_bow], BRIEFLY, games=2000, **ONE)
    wins = estimates(results, "win_rate_by_skill")
    # Against a die with 3, 1, 1 or -3, one with 3 wins 18, 28, 28 and 36 throws in 36.
    assert wins["learned vs random"] == pytest.approx(110 / 144, abs=0.04)
    assert wins["takes_a_bow vs learned"] == pytest.approx(8 / 36, abs=0.04)
    assert estimates(results, "exploiter_win_rate")["exploiter vs learned"] < 0.54
    results.save("run")
    assert str(ts.load("run")) == str(results) and "<svg" in results._findings.report()

    @ts.game
    def luck(table):
        table.decide(["left", "right"], seat=1)
        return table.roll(2)

    results = ts.skill(luck, settings={"training_games": 600}, games=2000, **ONE)
    assert found(results, "no_skill") and "no better than random" in str(results)


def test_the_other_questions_train_too():
    ranked = ts.tournament(duel, ["random", "learned", takes_a_bow], BRIEFLY, games=900, **ONE)
    assert ranked.ranking[0] == "learned"

    @ts.game
    def race(table, bonus=0, idle=0):
        for seat in table.turns(rounds=1):
            table.score[seat] = (
                table.roll(6) + table.decide([0, 2]) * (seat == 1) + bonus * (seat == 2)
            )
        return table.leaders()

    tuned = ts.tune(race, {"bonus": range(5)}, BRIEFLY, targets="gap<8%", games=9000, seed=1)
    assert tuned.settings == {"bonus": 2} and tuned.meets_targets
    swings = ts.sensitivity(race, {"idle": [0, 1], "bonus": [0, 2]}, BRIEFLY, games=200, seed=1)
    assert swings.metric("swing_in_seat_gap")["label"][0] == "bonus"


class Side(enum.Enum):
    LEFT = 1
    RIGHT = 2


@dataclasses.dataclass
class Bid:
    amount: int


def test_every_sort_of_value_is_read_and_the_order_of_a_pile_means_nothing(bot):
    @ts.game(players=1)
    def game(table):
        cards = table.deck().deal(3)
        sees = {"hand": cards, "set": {1, 2}, "none": None, "pair": (0.5, True), "side": Side.LEFT}
        options = [Side.RIGHT, Bid(2), ("play", cards[0]), cards[1], None]
        return table.decide(options, sees, seat=1) == Bid(2)

    assert (
        estimates(ts.run(game, {"training_games": 3000}, games=300, **ONE), "win_rate")["all"]
        > 0.95
    )
    one, other = ({"theirs": 0, "hand": it} for it in (["a", 2, "b"], {"b", "a", 2}))
    assert bot.chances(["Bow", "Club"], one) == bot.chances(["Bow", "Club"], other)


def test_a_choice_never_shifts_the_dice_and_a_function_sees_its_decision():
    seen = []

    def nosy(decision):
        seen.append((decision.seat, decision.name, decision.options, decision.sees))
        return decision.options[decision.random(4)]

    games = [ts.play(duel, {"bot": it}, seed=3) for it in ("random", takes_a_bow, nosy)]
    rolls = [[it["face"] for it in game.events if it["event"] == "rolled"] for game in games]
    assert rolls[0] == rolls[1] == rolls[2]
    assert seen[0] == (1, "decision", ["Axe", "Bow", "Club", "Dud"], {"theirs": 0})


def test_a_game_may_have_its_own_bot_or_its_own_decide(capsys):
    class Rule:
        def decide(self):
            return 2

    usual = Rule()

    @ts.game
    def game(table, bot=ts.per_player(1), rule=usual):
        return rule.decide() if bot[1] == 1 else 1

    results = ts.run(game, games=99, **ONE)
    assert estimates(results, "win_rate_by_seat")["Seat 2"] == 1 and "bots" not in str(results)
    assert ts.play(game, {"bot": 5}).winners == [1]

    @ts.game
    def plain(table, rule=usual):
        print("played")
        return rule.decide()

    # It is played for its story and for its events, and never to train.
    assert ts.play(plain).winners == [2] and capsys.readouterr().out == "played\n" * 2


@pytest.mark.parametrize(
    ("options", "sees", "bot", "error", "words"),
    [
        ([], None, "random", ValueError, "no options"),
        ({1, 2}, None, "random", TypeError, "sorted"),
        ([1, 2], {"board": object()}, "random", TypeError, 'cannot read "board" in sees'),
        ([1, 2], {"pot": float("nan")}, "learned", ValueError, '"pot" in sees'),
        ([1, 2], [3], "random", TypeError, "sees must be a dict"),
        ([1, print], None, "learned", TypeError, "cannot read an option"),
        ([1, 2], None, takes_a_bow, ValueError, "chose 'Bow', which is not among"),
        ([1, 2], None, "lerned", ValueError, 'did you mean "learned"'),
        ([1, 2], None, object(), TypeError, "bot: must be"),
    ],
)
def test_a_wrong_decision_gets_one_clear_error(options, sees, bot, error, words):
    @ts.game
    def game(table):
        table.decide(options, sees, seat=1)

    with pytest.raises(error, match=words):
        ts.run(game, {"bot": bot}, games=9, **ONE)


def test_a_file_holds_a_bot_and_a_wrong_one_is_refused(bot, examples):
    bot.save("duel.bot")
    assert ts.load_bot("duel.bot").name == pickle.loads(pickle.dumps(bot)).name == bot.name
    results = ts.run(duel, {"bot": [Path("duel.bot"), "random"]}, games=900, seed=1, threads=2)
    assert estimates(results, "win_rate_by_player")["Player 1"] > 0.7
    with pytest.raises(ValueError, match="is read by this run"):
        results.write_csv("duel.bot")
    with pytest.raises(ValueError, match="plays duel, and this game is pig"):
        ts.run(examples["pig"], {"bot": "duel.bot"})
    Path("cut.bot").write_bytes(Path("duel.bot").read_bytes()[:-99])
    Path("notes.txt").write_text("my notes")
    for name, words in ("cut.bot", "truncated or altered"), ("notes.txt", "not the file of a bot"):
        with pytest.raises(ValueError, match=words):
            ts.load_bot(name)
    with pytest.raises(ValueError, match="would lose it"):
        bot.save("notes.txt")


def test_ctrl_c_keeps_the_bot_so_far():
    played = []

    @ts.game(players=1)
    def game(table):
        played.append(None)
        if len(played) == 120_000:
            threading.Thread(target=os.kill, args=(os.getpid(), signal.SIGINT)).start()
        return table.decide([False, True], seat=1)

    with pytest.warns(UserWarning, match="the bot so far"):
        bot = ts.train(game, **ONE)
    assert "stopped" in str(bot) and bot.chances([False, True])[1] > 0.6


def test_a_person_is_shown_only_what_a_bot_sees():
    words = ["play", f"{EXAMPLES}/kuhn.py", "--as=1", "--set=bot=random", "--seed=1"]
    command = [sys.executable, "-m", "tabletop_sim", *words]
    done = subprocess.run(
        command, input="raise\n BET\n", capture_output=True, text=True, check=True
    )
    assert done.stderr.count("card: ") == 1 and done.stderr.count("1) check   2) bet") == 2
    assert "chooses bet" in done.stdout
    cut = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert cut.returncode == 2 and "input ended" in cut.stderr


def test_the_command_trains_and_saves(simulate):
    told = simulate(f"train '{EXAMPLES}/kuhn.py' --games 2k --seed 1 --write kuhn.bot")
    assert "Wrote kuhn.bot" in told
    assert ts.load_bot("kuhn.bot").name == ts.train(f"{EXAMPLES}/kuhn.py", games=2000, **ONE).name
