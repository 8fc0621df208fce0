"""A table's own deck of plants: the alternative deck, say, or the usual one with promo cards."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from companion.components.figures import ByCount, Figures, Printed
from companion.components.fuel import Plant
from companion.components.tables import convert, parse_toml, plain_keys

_DECK_RULES = ("shuffled-deck", "planned-deck", "plants-out", "held-back", "regional-plants")
HIGHEST_PLANT = 199
DECK_NAME_LIMIT = 60


class PlantDeck(Printed, frozen=True):
    """`removed` plants go in the box unseen with 2, 3, 4, 5 and 6 players, once the deck is `complete`."""

    name: Annotated[str, Meta(min_length=1, max_length=DECK_NAME_LIMIT)]
    plants: dict[Annotated[int, Meta(ge=1, le=HIGHEST_PLANT)], Plant] = {}  # noqa: RUF012 (msgspec copies it)
    complete: bool = False
    removed: ByCount = (0, 0, 0, 0, 0)

    def onto(self, figures: Figures) -> Figures:
        """The board's figures with this deck in place of its own, and of its plan for the deck."""
        rules = {name: rule for name, rule in figures.rules.items() if name not in _DECK_RULES}
        rules["own-deck"] = {"name": self.name, "complete": self.complete, "removed": list(self.removed)}
        return replace(figures, plants=self.plants, rules=rules)

    def with_plants(self, plants: Mapping[int, Plant]) -> "PlantDeck":
        return replace(self, plants=dict(sorted({**self.plants, **plants}.items())))


def read_deck(text: str) -> PlantDeck:
    """Raises `BadBoard`."""
    return convert(plain_keys(parse_toml(text)), PlantDeck)


def write_deck(deck: PlantDeck) -> str:
    import tomli_w  # only an export needs it

    return tomli_w.dumps(msgspec.json.decode(msgspec.json.encode(deck)))
