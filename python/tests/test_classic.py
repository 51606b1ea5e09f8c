import pytest

import tabletop_sim as ts

STOPPED = {
    "players": ["Ann", "Ben"],
    "turn": "Ann",
    "position": [
        {"player": "Ann", "cash": 900, "owns": ["Park Place", "Short Line"]},
        {"player": "Ben", "cash": 900, "owns": ["Boardwalk"]},
    ],
}


def table(strategy):
    settings = {"players": 2, "strategy": [strategy, "standard"]}
    return ts.run("classic", settings, games=200, seed=1).to_polars()


def test_a_choice_written_in_python_plays_as_the_built_in_one():
    class Reserved(ts.classic.Strategy):
        def buys(self, decision, space):
            return decision.cash(decision.me) - decision.price(space) >= 100

        def stays_in_jail(self, decision):
            others = (seat for seat in decision.playing if seat != decision.me)
            return any(decision.houses(it) for seat in others for it in decision.deeds(seat))

    assert table(Reserved()).equals(table("standard"))


def test_a_strategy_trades_builds_and_is_told_what_is_illegal():
    class Dealer(ts.classic.Strategy):
        def do_business(self, decision):
            if decision.owner(39) == decision.me:
                return
            with pytest.raises(ValueError, match="not a street of a whole colour"):
                decision.build(37)
            price = decision.quote(2, gets=[39])
            assert price == 1200 and not decision.propose(2, gets=[39], pays=10)
            assert decision.propose(2, gets=[39], pays=price)
            decision.build(39)
            assert decision.houses(39) == 1

    rich = [{**STOPPED["position"][0], "cash": 5000}, STOPPED["position"][1]]
    settings = {**STOPPED, "position": rich, "max_turns": 1, "strategy": [Dealer(), "standard"]}
    assert "Ann has buildings: 1 house on Boardwalk" in str(ts.play("classic", settings, seed=1))


@pytest.mark.parametrize("raises", [False, True])
def test_a_bid_goes_past_the_cash_only_for_a_strategy_that_raises_to_bid(raises):
    class Counting(ts.classic.Strategy):
        def raises_to_bid(self):
            return raises

        def do_business(self, decision):
            loans = sum(map(decision.loan, decision.deeds(1)))
            assert decision.purse(1) == decision.cash(1) + raises * loans
            assert decision.purse(2) == decision.cash(2)
            decision.mortgage(37)

        def buys(self, decision, space):
            return False

        def bid(self, decision, space):
            return None

    settings = {**STOPPED, "max_turns": 1, "strategy": [Counting(), "standard"]}
    assert "Ann has mortgages: Park Place" in str(ts.play("classic", settings, seed=1))


def test_acting_out_of_turn_and_a_wrong_answer_are_named():
    class Hasty(ts.classic.Strategy):
        def buys(self, decision, space):
            decision.mortgage(space)

    class Vague(ts.classic.Strategy):
        def bid(self, decision, space):
            return "lots"

    with pytest.raises(RuntimeError, match="only in do_business"):
        table(Hasty())
    with pytest.raises(TypeError, match="Vague.bid returned 'lots'"):
        table(Vague())


def test_advice_can_be_for_the_player_who_is_not_to_move():
    advice = ts.advise(
        "classic", STOPPED, player="Ben", give="Boardwalk", pay=-10, games=300, seed=1
    )
    assert "To sell Boardwalk to Ann for $10 is bad for Ben, and good for Ann." in str(advice)


def test_advice_is_in_words_and_in_the_table():
    advice = ts.advise("classic", STOPPED, get="Boardwalk", pay=10, games=1000, seed=1)
    assert "To buy Boardwalk from Ben for $10 is good for Ann, and bad for Ben." in str(advice)
    assert "real" in set(advice.verdicts.metric("win_rate_by_player").verdict)
    with pytest.raises(ValueError, match="Ben cannot pay"):
        ts.advise("classic", STOPPED, give=["Park Place"], pay=-901)
