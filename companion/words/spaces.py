"""The spaces for houses that each Step opens, in words that hold for the cities in play."""

from companion.components.text import N_
from companion.engine.ruleset import Ruleset
from companion.words import nouns
from companion.words.language import t

_IN_EVERY_CITY = {
    1: N_("A city takes only one house, at {prices}."),
    2: N_("Each city takes a second house, at {prices}."),
    3: N_("Each city takes a third house, at {prices}."),
}


def _kinds_of_city(rules: Ruleset) -> set[tuple[tuple[int, int], ...]]:
    """Returns each distinct row of spaces among the cities. A game with no map has only the usual spaces."""
    return set(rules.spaces.values()) or {tuple(zip(rules.figures.house_prices, _IN_EVERY_CITY, strict=True))}


def house_prices(rules: Ruleset, step: int) -> list[int]:
    """Returns the prices of the spaces that open with this Step, cheapest first."""
    return sorted({price for spaces in _kinds_of_city(rules) for price, opens in spaces if opens == step})


def _opening(rules: Ruleset, step: int, prices: str) -> str:
    if not prices:
        return t("No further space opens.")
    if all([opens for _, opens in spaces if opens <= step] == [1, 2, 3][:step] for spaces in _kinds_of_city(rules)):
        return t(_IN_EVERY_CITY[step], prices=prices)
    return t("The spaces at {prices} are open, in the cities that have them.", prices=prices)


def space_figures(rules: Ruleset) -> dict[str, str]:
    """Gives each Step's prices as `house1` to `house3`, and a sentence on what it opens as `spaces1` to `spaces3`."""
    found = {}
    for step in _IN_EVERY_CITY:
        each = list(map(str, house_prices(rules, step)))
        found[f"house{step}"] = prices = t(" or ").join([nouns.listed(each[:-1]), each[-1]] if each[1:] else each)
        found[f"spaces{step}"] = _opening(rules, step, prices)
    return found
