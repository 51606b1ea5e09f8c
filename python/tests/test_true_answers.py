"""The answers about small games whose truth is known."""

import pytest

import tabletop_sim as ts

ONE = {"seed": 1, "threads": 1}


def found(results, kind):
    return [it for it in results.findings if it["kind"] == kind]


@ts.game
def lossy(table, lose=0.0):
    return None if table.chance(lose) else 1 if table.chance(0.7) else 2


def test_games_that_nobody_wins_make_nothing_fairer():
    vary = {"lose": [0.0, 0.5, 0.9]}
    swept = ts.sweep(lossy, vary, games=20_000, **ONE)
    gaps = swept.metric("seat_gap_in_won_games")
    assert ((gaps["ci_low"] < 0.4) & (gaps["ci_high"] > 0.4)).all()
    assert "too few games to tell which scenario is fairest" in str(swept)
    tuned = ts.tune(lossy, vary, targets="gap<10%", games=5000, **ONE)
    assert tuned.meets_targets is False and tuned.settings == {"lose": 0.0}


def test_an_entrant_that_beats_all_is_named_though_another_wins_more():
    wins = {"AB": 0.45, "AC": 0.95, "AD": 0.95, "BC": 0.55, "BD": 0.55}

    @ts.game
    def matrix(table, s=ts.per_player("A")):
        return 1 if table.chance(wins.get(s[1] + s[2]) or 1 - wins.get(s[2] + s[1], 0.5)) else 2

    [best] = found(ts.tournament(matrix, s=list("ABCD"), games=3000, **ONE), "best_entrant")
    assert best["figures"]["best"] == "B" and "A wins more on average" in best["text"]


def test_one_against_the_field_may_tell_another_story():
    @ts.game(players=4)
    def lone(table, way=ts.per_player("fair")):
        greedy = [seat for seat in table.seats if way[seat] == "greedy"]
        return greedy[0] if len(greedy) == 1 else table.roll(4)

    results = ts.tournament(lone, ["fair", "greedy"], {"players": 4}, games=2000, **ONE)
    [alone] = found(results, "alone")
    assert (alone["subject"], alone["figures"]["rate"]["estimate"]) == ("greedy", 1)


def test_a_player_who_keeps_a_seat_shares_the_credit_with_it():
    @ts.game
    def game(table, skill=ts.per_player(1)):
        return 1 if table.roll(skill[1] + skill[2]) <= skill[1] else 2

    settings = {"players": ["Kid", "Dad"], "skill": [1, 2], "starter": "first"}
    results = ts.run(game, settings, games=2000, **ONE)
    [edge] = found(results, "edge")
    assert edge["figures"]["contenders"] == ["Dad in seat 2"] and found(results, "fixed_seats")


def test_equal_players_share_an_edge():
    settings = {"players": 3, "strategy": ["smart", "smart", "random"]}
    edges = found(ts.run("monopoly", settings, games=5000, seed=1), "edge")
    assert [len(it["figures"]["contenders"]) for it in edges if it["subject"] == "player"] == [2]


def test_a_target_is_not_met_by_a_misreading_by_luck_or_by_cutting_games_off():
    with pytest.raises(ValueError, match="write it as 1%"):
        ts.tune("monopoly", {"salary": [1, 2, 3]}, targets="gap<1")
    cut = ts.tune("monopoly", {"max_turns": [30, 40, 10_000]}, targets="mean<36", games=9000, seed=1)
    assert cut.meets_targets is not True
    for seed in range(1, 6):
        even = ts.tune(
            "higher-card", {"rounds": [1, 3, 5]}, {"players": 2}, targets="seat 1>50.3%", games=9000, seed=seed, budget=200_000
        )
        assert even.meets_targets is not True
    paced = ts.tune("monopoly", {"seconds_per_turn": [10, 20, 40]}, targets="median=11min..13min", games=9000, seed=1)
    assert paced.settings == {"seconds_per_turn": 20} and paced.meets_targets


def test_sensitivity_and_a_sweep_look_inside_a_range():
    vary = {"cash.2": range(20, 29), "jail_fee": range(4)}
    results = ts.sensitivity("monopoly", vary, {"players": 2}, seed=1)
    swings = results.metric("swing_in_seat_gap")
    assert swings["label"][0] == "cash.2" and abs(swings["estimate"][0]) > 0.06
    swept = str(ts.sweep("monopoly", {"cash.2": [20, 28]}, {"players": 2}, games=5000, seed=1))
    assert "favoured seat" in swept


def test_a_search_keeps_to_a_budget_and_goes_on_from_it(tmp_path):
    given = {"players": [2, 3], "games": 2000, "seed": 1}
    short = ts.balance("monopoly", budget=50_000, **given)
    assert found(short, "budget_spent")
    short.save(tmp_path / "short")
    resumed = ts.balance("monopoly", resume=tmp_path / "short", budget=10**9)
    whole = ts.balance("monopoly", **given)
    assert resumed.to_pandas().equals(whole.to_pandas())
    assert not found(whole, "budget_spent")
