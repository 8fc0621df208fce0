"""A table's own deck of plants: the alternative deck, say, or the usual one with promo cards."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from companion.components.card_ids import CardId
from companion.components.figures import ByCount, Figures, Printed
from companion.components.fuel import Plant
from companion.components.plain import to_plain
from companion.components.tables import convert, parse_toml, plain_keys
from companion.components.upgrades import upgraded_plants

HIGHEST_PLANT = 199
DECK_NAME_LIMIT = 60


class PlantDeck(Printed, frozen=True):
    """`removed` plants go in the box unseen with 2, 3, 4, 5 and 6 players, once the deck is `complete`."""

    name: Annotated[str, Meta(min_length=1, max_length=DECK_NAME_LIMIT)]
    plants: dict[CardId, Plant] = {}  # noqa: RUF012 (msgspec copies it)
    complete: bool = False
    removed: ByCount = (0, 0, 0, 0, 0)

    def __post_init__(self) -> None:
        if strange := [card for card in self.plants if not 1 <= int(card) <= HIGHEST_PLANT]:
            raise ValueError(f"plants.{strange[0]}: 1 … {HIGHEST_PLANT}")

    def onto(self, figures: Figures) -> Figures:
        """Returns the board's figures with this deck in place of its own, and of its plan for the deck."""
        own = {"name": self.name, "complete": self.complete, "removed": list(self.removed)}
        rules = figures.without_plan("regional-plants").rules | {"own-deck": own}
        return replace(figures, plants=self.plants, rules=rules)

    def with_plants(self, plants: Mapping[int, Plant]) -> "PlantDeck":
        return replace(self, plants=dict(sorted({**self.plants, **plants}.items())))


def own_deck_name(figures: Figures) -> str | None:
    """Returns the name of the table's own deck, if these figures are played with one."""
    return str(figures.rules["own-deck"].get("name", "")) if "own-deck" in figures.rules else None


def read_deck(text: str) -> PlantDeck:
    """Reads a deck from the text of a TOML file. Raises `BadBoard`."""
    return convert(upgraded_plants(plain_keys(parse_toml(text))), PlantDeck)


def write_deck(deck: PlantDeck) -> str:
    import tomli_w  # only an export needs it

    return tomli_w.dumps(to_plain(deck))
