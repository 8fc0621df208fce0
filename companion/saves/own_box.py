"""What this table has read off its own components."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.components.card_ids import CardId
from companion.components.decks import PlantDeck
from companion.components.figures import Figures
from companion.components.fuel import Plant
from companion.components.patch import Patch
from companion.components.plain import to_plain
from companion.components.tables import BOARDS, convert, editions_of, shipped
from companion.components.upgrades import upgraded_plants
from companion.engine.setup import check_deck, check_edition
from companion.outpost.box import Box, decode_box, write_box
from companion.record.headers import OwnBoards
from companion.record.syntax import unreadable
from companion.rules.catalogue import checked
from companion.saves.files import write_new
from companion.saves.own_boards import own_boards
from companion.saves.storage import Storage
from companion.saves.store import FileStore, Origin


class Spare(Struct, frozen=True, omit_defaults=True):
    """Another version of a board's corrections, or with no `key` of the Outpost box. A backup has brought it."""

    key: str = ""
    patch: Patch = Patch()
    outpost: Box = Box()


class Contents(Struct, frozen=True):
    """`patches` are keyed by `board/edition`, and `decks` by their names."""

    patches: dict[str, Patch] = {}
    outpost: Box = Box()
    decks: dict[str, PlantDeck] = {}
    spares: tuple[Spare, ...] = ()
    promos: tuple[tuple[CardId, Plant], ...] = ()

    @staticmethod
    def upgraded(content: dict[str, Any], _: Origin) -> dict[str, Any]:
        return content | {"decks": {name: upgraded_plants(deck) for name, deck in content.get("decks", {}).items()}}

    def versions(self) -> list[Spare]:
        """Returns the corrections and the Outpost box that are in use, and then the spare ones."""
        in_use = [*(Spare(key, patch) for key, patch in self.patches.items()), Spare(outpost=self.outpost)]
        return [*(each for each in in_use if each != Spare(each.key)), *self.spares]

    def in_use(self, key: str) -> Spare:
        return Spare(key, self.patches.get(key, Patch())) if key else Spare(outpost=self.outpost)

    def using(self, version: Spare) -> "Contents":
        """Returns the contents with this version in use.

        The one that it replaces becomes a spare, unless it is empty.
        """
        old = self.in_use(version.key)
        spares = (*(each for each in self.spares if each != version), *([old] if old != Spare(old.key) else []))
        if version.key:
            return replace(self, patches={**self.patches, version.key: version.patch}, spares=spares)
        return replace(self, outpost=version.outpost, spares=spares)


class OwnBox:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.store = FileStore(storage, "box.json", Contents)

    def boards(self) -> OwnBoards:
        return own_boards(self.storage)

    def printed(self, board: str, edition: str, printing: str = "", deck: str = "") -> Figures:
        """Returns the board's figures without this table's corrections.

        Raises `BadBoard` or `Refusal` for a faulty file, or for components that are not played together.
        """
        check_edition(board, edition)
        check_deck(deck, edition)
        if board in BOARDS:
            return shipped(board, edition, printing, deck)
        if board not in (own := self.boards()):
            raise unreadable("name", "board", text=board)
        return own[board](edition, deck)

    def patch(self, board: str, edition: str) -> Patch:
        """Returns this table's corrections to a board.

        An edition with no corrections of its own takes the links of one that is played on the same map.
        """
        patches = self.store.current().patches
        if (own := patches.get(f"{board}/{edition}")) is not None:
            return own
        for other in editions_of(board):
            links = patches.get(f"{board}/{other}", Patch()).links
            if links and self.printed(board, other).board.links == self.printed(board, edition).board.links:
                return Patch(links)
        return Patch()

    def figures(self, board: str, edition: str, printing: str = "", deck: str = "") -> Figures:
        """Returns the printed figures with this table's corrections. Corrections of links follow the printing."""
        printed, patch = self.printed(board, edition, printing, deck), self.patch(board, edition)
        if deck:
            patch = patch.without_plants()
        if printing:
            patch = replace(patch, links=self.patch(board, printing).links)

        return printed if patch == Patch() else checked(patch.onto(printed))

    def set_patch(self, board: str, edition: str, patch: Patch) -> None:
        """Stores this table's corrections to a board. Raises `BadBoard` if the board could not be played with it."""
        checked(patch.onto(self.printed(board, edition)))
        self.store.change(lambda own: replace(own, patches={**own.patches, f"{board}/{edition}": patch}))

    def spares(self) -> tuple[Spare, ...]:
        return self.store.current().spares

    def use(self, spare: Spare) -> None:
        self.store.change(lambda own: own.using(spare))

    def add_version(self, version: Spare) -> bool:
        """Takes in a version from a backup, as a spare if another is in use. Returns False if it is here already."""
        own = self.store.current()
        if any(
            each == version or (version.key == each.key != "" and each.patch.extends(version.patch))
            for each in own.versions()
        ):
            return False
        if own.in_use(version.key) == Spare(version.key):
            self.use(version)
        else:
            self.store.change(lambda own: replace(own, spares=(*own.spares, version)))
        return True

    def decks(self) -> dict[str, PlantDeck]:
        return self.store.current().decks

    def set_deck(self, deck: PlantDeck) -> None:
        """Stores a deck under its name. Raises `BadBoard` for a deck that could not be read back."""
        sound = convert(to_plain(deck), PlantDeck)
        self.store.change(lambda own: replace(own, decks={**own.decks, deck.name: sound}))

    def promos(self) -> tuple[tuple[int, Plant], ...]:
        """Returns the single cards that the table has described, with their numbers."""
        return self.store.current().promos

    def add_promo(self, number: int, plant: Plant) -> bool:
        """Returns False if it is here already."""
        if is_new := (number, plant) not in self.promos():
            self.store.change(lambda own: replace(own, promos=(*own.promos, (number, plant))))
        return is_new

    def forget_promo(self, number: int, plant: Plant) -> None:
        self.store.change(
            lambda own: replace(own, promos=tuple(each for each in own.promos if each != (number, plant)))
        )

    def forget_deck(self, name: str) -> None:
        self.store.change(lambda own: replace(own, decks={key: deck for key, deck in own.decks.items() if key != name}))

    def add_deck(self, deck: PlantDeck) -> PlantDeck:
        """Stores a deck and returns it. It never replaces another deck: a name that is taken gets a number."""
        decks, wanted, number = self.decks(), deck.name[:56], 1
        while decks.get(deck.name, deck) != deck:
            number += 1
            deck = replace(deck, name=f"{wanted} {number}")
        self.set_deck(deck)
        return deck

    def outpost(self) -> Box:
        return self.store.current().outpost

    def set_outpost(self, box: Box) -> None:
        """Stores the Outpost box. Raises `BadBoard` for a box that could not be read back."""
        sound = decode_box(to_plain(box))
        self.store.change(lambda own: replace(own, outpost=sound))

    def import_outpost(self, box: Box) -> str:
        """Gives the file in which the box that was replaced is kept, if it held anything."""
        old = self.outpost()
        kept = (
            ""
            if old in (Box(), box)
            else write_new(self.storage, "outpost-before-import.toml", write_box(old).encode())
        )
        self.set_outpost(box)
        return kept
