import pytest

import tabletop_sim as ts

CHOICES = [name for name in vars(ts.classic.Strategy) if not name.startswith("_")]
NAMES = ["Ann", "Ben", "Cy", "Di"]
BASES = [(ts.classic.Strategy, "standard"), (ts.classic.Expert, "expert")]


def events(strategies, kinds=None, games=3, rules=None, **settings):
    settings |= {"players": NAMES, "strategy": strategies, "max_turns": 150}
    table = ts.events("classic", settings, kinds=kinds, rules=rules, games=games, seed=1)
    return table.to_polars()


@pytest.mark.parametrize(("base", "name"), BASES)
def test_a_bare_super_in_every_method_plays_as_the_built_in_strategy(base, name):
    asked = set()

    def passing_on(choice):
        def method(self, *arguments):
            asked.add(choice)
            return getattr(super(Echo, self), choice)(*arguments)

        return method

    Echo = type("Echo", (base,), {choice: passing_on(choice) for choice in CHOICES})
    Echo.version = "1"
    rules = {"rules": "classic-uk", "speed_die": True, "games": 6}
    echoed = events([Echo(), Echo(), "standard", "expert"], **rules)
    assert echoed.equals(events([name, name, "standard", "expert"], **rules))
    assert asked == set(CHOICES)


@pytest.mark.parametrize(("base", "name"), BASES)
def test_a_strategy_can_refuse_all_trades_with_one_player(base, name):
    class ShunsBen(base):
        def trades_with(self, decision, seat):
            return decision.name(seat) != "Ben"

    def deals(ann):
        """Who proposed to whom. Ann starts, so she has seat 1 and Ben has seat 2."""
        trades = events([ann, name, "standard", "standard"], "traded", games=24, starter="first")
        return set(trades.select("seat", "with").rows())

    with_ben, left = {(1, 2), (2, 1)}, deals(ShunsBen())
    assert with_ben <= deals(name) and not with_ben & left
    assert any(1 in deal for deal in left) and any(2 in deal for deal in left)


@pytest.mark.parametrize(
    ("slip", "error", "message"),
    [
        (lambda it, decision: it.bid(decision, 0), ValueError, "GO is not a property"),
        (lambda it, decision: it.destination(decision, []), ValueError, "at least one option"),
        (lambda it, decision: it.price(decision, decision.me, [1], []), ValueError, "two players"),
        (lambda it, decision: it.do_business(decision), RuntimeError, "only in do_business"),
        (lambda _, decision: ts.classic.Expert().bid(decision, 1), RuntimeError, "the other"),
    ],
)
def test_a_wrong_call_of_a_built_in_choice_is_named(slip, error, message):
    class Careless(ts.classic.Strategy):
        version = "1"

        def buys(self, decision, space):
            return slip(self, decision)

    with pytest.raises(error, match=message):
        events(Careless(), games=1)


def test_super_raises_what_it_can_and_only_during_a_choice():
    kept = []

    class Panicky(ts.classic.Strategy):
        version = "1"

        def raise_money(self, decision, amount):
            super().raise_money(decision, 10**18)
            kept.append(decision)

    events(Panicky(), games=1, cash=200)
    assert kept and all(set(it.deeds(it.me)) <= set(it.mortgaged) for it in kept)
    with pytest.raises(RuntimeError, match="only while the strategy is choosing"):
        Panicky().stays_in_jail(kept[0])


def test_a_run_does_not_resume_with_another_base(tmp_path):
    def run(base, **options):
        mine = type("Mine", (base,), {"stays_in_jail": lambda self, decision: False})
        return ts.run("classic", {"strategy": mine(), "max_turns": 1}, **options)

    run(ts.classic.Strategy, games=1, seed=1).save(tmp_path / "run")
    with pytest.raises(ValueError, match="Mine"):
        run(ts.classic.Expert, games=2, resume=tmp_path / "run")
