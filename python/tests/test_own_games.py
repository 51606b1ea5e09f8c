"""Games written in Python: their figures, their settings and their tables."""

import enum
import pickle
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

import tabletop_sim as ts

QUICK = {"games": 200, "seed": 1, "threads": 1}


def rows(results, metric):
    return results.metric(metric).set_index("label")


def assert_near(row, exact):
    assert abs(row["estimate"] - exact) < 3.5 * row["std_error"]


def pig_exactly(goal=100, hold_at=20):
    """The chance that the first seat needs no more turns than the second."""

    def turn(needed):
        pots, ends = {0: 1.0}, defaultdict(float)
        for pot in range(needed + 6):
            if pot >= needed:
                ends[pot] += pots.get(pot, 0)
                continue
            ends[0] += pots.get(pot, 0) / 6
            for die in range(2, 7):
                pots[pot + die] = pots.get(pot + die, 0) + pots.get(pot, 0) / 6
        return ends

    step = np.zeros((goal + 1, goal + 1))
    for score in range(goal):
        for gain, chance in turn(min(hold_at, goal - score)).items():
            step[score, min(goal, score + gain)] += chance
    return race(step)


def race(step):
    """Of two who each walk this chain alone, how often the first gets to its end no later."""
    step[-1, -1], where, done = 1, np.eye(len(step))[0], [0.0]
    for _ in range(2000):
        where = where @ step
        done.append(where[-1])
    return float(np.sum(np.diff(done) * (1 - np.array(done[:-1]))))


def test_pig_agrees_with_its_exact_value(examples):
    assert round(pig_exactly(), 4) == 0.5347
    results = ts.run(examples["pig_by_rule"], games=30_000, seed=1, threads=1)
    assert_near(rows(results, "win_rate_by_seat").loc["Seat 1"], pig_exactly())


def test_snakes_and_ladders_agrees_with_its_chain(examples):
    game = examples["snakes_and_ladders"]
    jumps, step = game.parameters[0].default, np.zeros((101, 101))
    for space in range(100):
        for to in range(space + 1, space + 7):
            step[space, jumps.get(to, to) if to <= 100 else space] += 1 / 6
    visits = np.linalg.inv(np.eye(100) - step[:100, :100])[0]
    alone = ts.run(game, {"players": 1}, games=5_000, seed=1, threads=1)
    assert_near(rows(alone, "length_mean").loc["all"], visits.sum())
    assert_near(rows(alone, "landing_share").loc["Space 44"], visits[44] / visits.sum())
    two = ts.run(game, games=5_000, seed=1, threads=1)
    assert_near(rows(two, "win_rate_by_seat").loc["Seat 1"], race(step))


def test_higher_card_agrees_with_its_exact_values(examples):
    ours = ts.run(examples["higher_card"], games=5_000, seed=1, threads=1)
    for metric in ["win_rate_by_seat", "sole_win_rate_by_seat", "tie_rate"]:
        for label, exact in rows(ts.exact("higher-card"), metric)["estimate"].items():
            assert_near(rows(ours, metric).loc[label], exact)


def test_a_function_is_a_strategy_that_goes_with_its_player(examples):
    variant = {"strategy": ["thrifty", "highest", "highest", "highest"]}
    results = ts.compare(examples["whist"], [variant], **QUICK | {"games": 500})
    verdicts = results.verdicts.to_pandas().set_index("label")
    assert verdicts.loc["Player 1", "ci_low"] > 0
    assert "Player 1 wins" in str(results)


def test_a_team_gets_a_win_rate_and_no_talk_of_seats(examples):
    orchard = examples["orchard"]
    small = ts.run(orchard, {"fruit": 1, "path": 1}, **QUICK | {"games": 5_000})
    assert_near(rows(small, "win_rate").loc["all"], 5 / 6 * 4 / 5 * 3 / 4 * 2 / 3)
    assert rows(small, "unfinished_rate").loc["all", "estimate"] == 0
    for results in [
        ts.run(orchard, timeline=True, **QUICK),
        ts.run(orchard, {"players": 1}, **QUICK),
        ts.compare(orchard, [{"path": 2}, {"players": 3}], **QUICK),
        ts.sweep(orchard, {"path": [3, 4]}, **QUICK),
    ]:
        assert "win_rate" in set(results.to_pandas()["metric"])
        assert "seat_gap" not in set(results.to_pandas()["metric"])
        assert not any(it in results._repr_html_() + str(results) for it in ["an edge", "y seat"])
    assert "the game is won" in str(ts.compare(orchard, [{"path": 2}], **QUICK))
    precise = ts.run(orchard, precision=0.02, seed=1, threads=1)
    assert "Precise enough" in str(precise) and precise.games == 10_000


def test_rivals_who_always_draw_are_not_called_a_team():
    @ts.game(players=2)
    def stalemate(table):
        return table.seats

    results = ts.run(stalemate, **QUICK)
    assert list(results.metric("win_rate_by_player")["estimate"]) == [0.5, 0.5]
    assert rows(results, "tie_rate").loc["all", "estimate"] == 1
    assert "Nobody lost any game" in str(results) and "win together" not in str(results)


def test_a_loss_for_all_is_not_an_unfinished_game():
    @ts.game(max_turns=3)
    def risky(table):
        for seat in table.turns():
            if (die := table.roll(4)) < 3:
                return seat if die == 1 else None

    results = ts.run(risky, **QUICK | {"games": 5_000})
    assert_near(rows(results, "unfinished_rate").loc["all"], 1 / 8)
    assert_near(rows(results, "all_lose_rate").loc["all"], 7 / 16)
    endings = ts.per_game(risky, **QUICK | {"games": 5_000}).to_pandas()["ending"].value_counts()
    assert endings["all_lost"] == rows(results, "all_lose_rate").loc["all", "total"]


def order_of(act, players=4, **turns):
    seen = []

    @ts.game(players=players)
    def game(table):
        seen.clear()
        for seat in islice(table.turns(**turns), 8):
            seen.append((seat, table.round))
            if table.turn == 2:
                act(table)

    ts.play(game, seed=1)
    return "".join(str(seat) for seat, _ in seen), "".join(str(number) for _, number in seen)


@pytest.mark.parametrize(
    ("act", "turns", "seats", "rounds"),
    [
        (lambda table: None, {}, "12341234", "11112222"),
        (lambda table: table.knock_out(3), {}, "12412412", "11122233"),
        (lambda table: table.skip(table.after()), {}, "12412341", "11122223"),
        (lambda table: table.again(), {}, "12234123", "11111222"),
        (lambda table: table.reverse(), {}, "12143214", "11222233"),
        (lambda table: None, {"first": 3, "rounds": 1}, "3412", "1111"),
        (lambda table: table.skip(4), {"rounds": 1}, "123", "111"),
        (lambda table: [table.knock_out(it) for it in table.seats], {}, "12", "11"),
    ],
)
def test_the_order_of_turns(act, turns, seats, rounds):
    assert order_of(act, **turns) == (seats, rounds)


def test_settings_arrive_with_their_types_by_seat():
    seen = {}
    Mode = enum.IntEnum("Mode", ["EASY", "HARD"])

    @ts.game(players=3)
    def game(
        table,
        rate: float = 0,
        faces=(1, 2),
        word="a",
        extra=None,
        mode=Mode.EASY,
        cash=ts.per_seat(5),
        skill=ts.per_player(1),
    ):
        seen.update(locals(), names=[table.name(seat) for seat in table.seats], cash=dict(cash))
        cash[1] -= 1
        return 1

    settings = {"rate": 0.5, "faces": [3, 4, 5], "word": "7", "extra": 2, "mode": "HARD"}
    settings |= {"players": ["Ann", "Ben", "Cy"], "cash.2": 9, "skill": {"Cy": 4}}
    for number in range(4):
        ts.play(game, settings, seed=1, number=number)
        assert seen["skill"] == {n: 4 if it == "Cy" else 1 for n, it in enumerate(seen["names"], 1)}
    given = [seen[key] for key in ["rate", "faces", "word", "extra", "cash"]]
    assert given == [0.5, (3, 4, 5), "7", 2, {1: 5, 2: 9, 3: 5}] and seen["mode"] is Mode.HARD
    ts.play(game)
    assert seen["extra"] is None
    swept = ts.sweep(game, {"cash.2": [6, 7]}, **QUICK).to_pandas()
    assert sorted(set(swept["cash.2"])) == [6, 7]
    with pytest.raises(ValueError, match='did you mean "skill"'):
        ts.run(game, {"skil": 2})
    with pytest.raises(ValueError, match="2 values for 3 seats"):
        ts.run(game, {"cash": [1, 2]})
    with pytest.raises(ValueError, match="no such player"):
        ts.run(game, {"skill.4": 2})


def test_counts_may_be_rare_negative_or_fractions_and_scores_negative():
    @ts.game(lowest_leads=True)
    def game(table):
        for seat in table.turns(rounds=2):
            table.score[seat] -= seat * 10 + table.roll(3)
        table.count("debt", 2, -0.25 * table.roll(3))
        if table.chance(0.002):
            table.count("rare")
        return table.leaders()

    results = ts.run(game, timeline=True, **QUICK | {"games": 5_000})
    assert_near(rows(results, "rare_per_game").loc["all"], 0.002)
    debt = rows(results, "debt_by_seat")
    assert debt.loc["Seat 1", "estimate"] == 0
    assert debt.loc["Seat 2", "ci_low"] < -0.5 < debt.loc["Seat 2", "ci_high"] < 0
    assert_near(rows(results, "worth_by_round").loc["Seat 2"], -22)
    assert_near(rows(results, "final_score_by_seat").loc["Seat 1"], -24)
    assert rows(results, "halfway_leader_win_rate").loc["all", "estimate"] == 1


def test_a_deck_draws_discards_and_reshuffles():
    @ts.game(players=1)
    def game(table):
        deck = table.deck("abc")
        hand = deck.deal(3)
        assert sorted(hand) == ["a", "b", "c"] and not deck
        with pytest.raises(IndexError, match="empty"):
            deck.draw()
        deck.discard([hand.draw("b")])
        assert deck.draw() == "b" and not deck.discards
        assert len(set(table.deck().deal(52))) == 52
        return 1 if hand[0] == "a" else None

    assert_near(rows(ts.run(game, **QUICK), "win_rate").loc["all"], 1 / 2)
    card = pickle.loads(pickle.dumps(ts.cards.Card("1s")))
    assert (str(card), card.rank, card.suit) == ("Ace of Spades", 1, "Spades")
    assert ts.cards.Card("13h") < card < ts.cards.Card("2s")


def test_cash_by_seat_can_be_balanced():
    @ts.game
    def game(table, cash=ts.per_seat(5)):
        table.score.update({1: cash[1] + 3 + table.roll(20), 2: cash[2] + table.roll(20)})
        return table.leaders()

    first, second = ts.balance(game, **QUICK | {"games": 2_000}).cash
    assert second - first == 3


def test_a_replay_tells_the_game_that_the_rows_have(examples):
    pig = examples["pig_by_rule"]
    row = ts.per_game(pig, **QUICK).to_pandas().iloc[7]
    game = ts.play(pig, seed=1, number=7)
    assert (game.winners, game.length) == ([int(row["winner_seats"])], row["length"])
    assert f"{row['winners']} won." in str(game)
    turns = ts.per_turn(pig, **QUICK | {"games": 8}).to_pandas().query("number == 7")
    assert len(turns) == game.length and turns["worth_seat_1"].iloc[-1] == row["score_seat_1"]


def first_builder_wins(game):
    built = [event for event in game.events if event["event"] == "built"]
    return built[0]["seat"] in game.winners if built else None


def test_metrics_are_what_a_loop_over_play_gives():
    metrics = {"builder": first_builder_wins, "less": lambda game: 100 - game.length / 2}
    settings = {"players": 2, "max_turns": 120}
    results = ts.run("classic", settings, metrics=metrics, **QUICK | {"games": 40})
    games = [ts.play("classic", settings, seed=1, number=number) for number in range(40)]
    for name, metric in metrics.items():
        readings = [it for it in map(metric, games) if it is not None]
        assert rows(results, name).loc["all", "estimate"] == pytest.approx(np.mean(readings))


def test_metrics_are_paired_and_judged_in_a_comparison(examples):
    def rolls(game):
        return sum(event["event"] == "rolled" for event in game.events)

    results = ts.compare(examples["pig_by_rule"], [{"goal": 105}], metrics=[rolls], **QUICK)
    base, _, difference = results.metric("rolls")["std_error"]
    assert difference < base
    assert results.verdicts.to_pandas().set_index("metric").loc["rolls", "verdict"] == "real"
    assert "rolls is" in str(results)


def test_the_table_of_events_has_what_play_gives_and_the_manual_lists_them():
    @ts.game(players=3)
    def game(table):
        table.skip(2)
        for seat in table.turns(rounds=2):
            table.score[seat] += table.roll()
            table.count("halves", seat, 0.5)
            table.visit("Home")
            table.say(seat)
        table.knock_out(3)
        return table.leaders()

    found = ts.events(game, **QUICK | {"games": 1}).to_polars().drop("number", "turn").to_dicts()
    told = ts.play(game, seed=1).events[1:-1]
    assert [{key: it for key, it in row.items() if it is not None} for row in found] == [
        {key: it for key, it in event.items() if key != "turn"} for event in told
    ]
    page = (Path(__file__).parents[2] / "docs/own-games.md").read_text()
    assert all(f"| `{event['event']}` |" in page for event in told)


def test_each_seat_gets_a_fresh_copy_of_a_strategy_that_keeps_notes():
    class Counter:
        def __init__(self):
            self.notes = []

    original = Counter()

    @ts.game
    def game(table, strategy=ts.per_player(original)):
        for seat in table.turns(rounds=2):
            strategy[seat].notes.append(seat)
        return 1 if strategy[1].notes == [1, 1] else 2

    assert rows(ts.run(game, **QUICK), "win_rate_by_seat").loc["Seat 1", "estimate"] == 1
    assert original.notes == []


def test_answers_about_unusual_games_are_true():
    @ts.game
    def late(table):
        for seat in table.turns(rounds=6):
            table.score[seat] += table.chance(0.02) or table.round == 6 and table.roll(9)
        return table.leaders()

    assert "The longest is players=4" in str(ts.sweep(late, {"players": [2, 4]}, **QUICK))
    timeline = str(ts.run(late, timeline=True, **QUICK | {"games": 2_000}))
    assert "usually goes on to win" not in timeline and "have one leader by then" in timeline
    assert "Nobody won any game" in str(ts.run(ts.game(lambda table: None), **QUICK))
    alone = ts.run(ts.game(players=1)(lambda table: table.chance(0.25)), **QUICK)
    assert_near(rows(alone, "win_rate").loc["all"], 0.25)
