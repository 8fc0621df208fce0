"""The first game: Step 1 throughout, to a small network."""

from companion.engine.building import house_price
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset, Variant


class FirstGame(Variant):
    has_steps = False

    def city_limit(self, rules: Ruleset) -> int:
        return rules.end_cities

    def ends_early(self, position: Position) -> bool:
        """Many players can fill the board with nobody at the ending size, and no Step would open it."""
        return all(house_price(position, city) is None for city in position.rules.network.links)
