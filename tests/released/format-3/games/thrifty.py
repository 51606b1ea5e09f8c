import tabletop_sim as ts


class Thrifty(ts.monopoly.Strategy):
    def property_to_buy(self, decision, options):
        return min(options, key=decision.price)


SETTINGS = {"strategy": [Thrifty(), "nearest", "nearest", "nearest"]}
