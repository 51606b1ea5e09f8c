"""Strategies of your own for classic Monopoly."""

from ._core import ClassicDecision as Decision

__all__ = ["Decision", "Expert", "Strategy"]


class Strategy:
    """Makes a player's choices. `standard` makes those that a subclass does not override.

    >>> import tabletop_sim as ts
    >>> class BuysEverything(ts.classic.Strategy):
    ...     def buys(self, decision, space):
    ...         return True
    >>> settings = {"players": 2, "strategy": [BuysEverything(), "expert"]}
    >>> results = ts.run("classic", settings, games=99)

    Copies, chance, names and versions are as for `ts.monopoly.Strategy`. `super()` gives the choice
    that `standard` would make.
    """

    _is_expert = False

    def buys(self, decision: Decision, space: int) -> bool:
        """Whether to buy the property that it has landed on, raising the money if need be."""
        return decision._built_in(self._is_expert).buys(space)

    def bid(self, decision: Decision, space: int) -> int | None:
        """How far to go at an auction, if at all. No bid goes past `decision.purse`."""
        return decision._built_in(self._is_expert).bid(space)

    def raises_to_bid(self) -> bool:
        """Whether it may bid more than its cash, and `raise_money` if it wins. Asked once."""
        return self._is_expert

    def stays_in_jail(self, decision: Decision) -> bool:
        """Whether to try for a double, rather than use a card or pay."""
        return decision._built_in(self._is_expert).stays_in_jail()

    def destination(self, decision: Decision, options: list[int]) -> int:
        """Where to go, of the spaces that the Speed Die's bus or three of a kind allows."""
        return decision._built_in(self._is_expert).destination(options)

    def pays_rather_than_draws(self, decision: Decision, amount: int) -> bool:
        """Whether to pay so much, rather than draw a Chance card."""
        return decision._built_in(self._is_expert).pays_rather_than_draws(amount)

    def lifts_at_once(self, decision: Decision, space: int, cost: int) -> bool:
        """Whether to lift a mortgage on taking it over."""
        return decision._built_in(self._is_expert).lifts_at_once(space, cost)

    def trades_with(self, decision: Decision, seat: int) -> bool:
        """Whether it deals with a seat at all. If not, neither can offer the other a trade."""
        return True

    def price(self, decision: Decision, seat: int, gives: list[int], gets: list[int]) -> int | None:
        """The least cash for which it takes a seat's offer: negative to pay, and None for never."""
        return decision._built_in(self._is_expert).price(seat, gives, gets)

    def do_business(self, decision: Decision) -> None:
        """After its turn: trades, builds, sells, mortgages and lifts, through `decision`."""
        decision._built_in(self._is_expert).do_business()

    def after_a_trade(self, decision: Decision) -> None:
        """Straight after it takes another's offer: builds, sells, mortgages and lifts."""
        decision._built_in(self._is_expert).after_a_trade()

    def raise_money(self, decision: Decision, amount: int) -> None:
        """Mortgages and sells until its cash is `amount`. `standard` does what it leaves undone."""
        decision._built_in(self._is_expert).raise_money(amount)


class Expert(Strategy):
    """A `Strategy` that builds on `expert`, in place of `standard`.

    >>> import tabletop_sim as ts
    >>> class ShunsBen(ts.classic.Expert):
    ...     def trades_with(self, decision, seat):
    ...         return decision.name(seat) != "Ben"
    """

    # It is part of a subclass's default version, too.
    _is_expert = True
