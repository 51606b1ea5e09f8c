"""Strategies of your own for classic Monopoly."""

from ._core import ClassicDecision as Decision

__all__ = ["Decision", "Strategy"]


class Strategy:
    """Makes a player's choices. `standard` makes those that a subclass does not override.

    >>> import tabletop_sim as ts
    >>> class BuysEverything(ts.classic.Strategy):
    ...     def buys(self, decision, space):
    ...         return True
    >>> settings = {"players": 2, "strategy": [BuysEverything(), "expert"]}
    >>> results = ts.run("classic", settings, games=99)

    Copies, chance, names and versions are as for `ts.monopoly.Strategy`. The defaults are in Rust,
    so `super()` cannot reach them.
    """

    def buys(self, decision: Decision, space: int) -> bool:
        """Whether to buy the property that it has landed on, raising the money if need be."""
        raise NotImplementedError(_IN_RUST)

    def bid(self, decision: Decision, space: int) -> int | None:
        """How far to go at an auction, if at all. No bid goes past the player's cash."""
        raise NotImplementedError(_IN_RUST)

    def stays_in_jail(self, decision: Decision) -> bool:
        """Whether to try for a double, rather than use a card or pay."""
        raise NotImplementedError(_IN_RUST)

    def destination(self, decision: Decision, options: list[int]) -> int:
        """Where to go, of the spaces that the Speed Die's bus or three of a kind allows."""
        raise NotImplementedError(_IN_RUST)

    def pays_rather_than_draws(self, decision: Decision, amount: int) -> bool:
        """Whether to pay so much, rather than draw a Chance card."""
        raise NotImplementedError(_IN_RUST)

    def lifts_at_once(self, decision: Decision, space: int, cost: int) -> bool:
        """Whether to lift a mortgage on taking it over."""
        raise NotImplementedError(_IN_RUST)

    def price(self, decision: Decision, seat: int, gives: list[int], gets: list[int]) -> int | None:
        """The least cash for which it takes a seat's offer: negative to pay, and None for never."""
        raise NotImplementedError(_IN_RUST)

    def do_business(self, decision: Decision) -> None:
        """After its turn: trades, builds, sells, mortgages and lifts, through `decision`."""
        raise NotImplementedError(_IN_RUST)

    def after_a_trade(self, decision: Decision) -> None:
        """Straight after it takes another's offer: builds, sells, mortgages and lifts."""
        raise NotImplementedError(_IN_RUST)

    def raise_money(self, decision: Decision, amount: int) -> None:
        """Mortgages and sells until its cash is `amount`. `standard` does what it leaves undone."""
        raise NotImplementedError(_IN_RUST)


_IN_RUST = "the default of this choice cannot be called from Python; leave it out to get it"
