"""What this table has read off its own components."""

from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.components.decks import PlantDeck
from companion.components.figures import EDITIONS, Figures
from companion.components.patch import Patch
from companion.components.tables import BOARDS, convert, shipped
from companion.outpost.box import Box, decode_box, write_box
from companion.record.syntax import unreadable
from companion.rules.catalogue import checked
from companion.saves.files import write_new
from companion.saves.own_boards import own_boards
from companion.saves.storage import Storage
from companion.saves.store import Store


class Contents(Struct, frozen=True):
    """`patches` are keyed by `board/edition`, and `decks` by their names."""

    patches: dict[str, Patch] = {}
    outpost: Box = Box()
    decks: dict[str, PlantDeck] = {}


class OwnBox:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.store = Store(storage, "box.json", Contents)

    def boards(self) -> dict[str, Callable[[str], Figures]]:
        return own_boards(self.storage)

    def printed(self, board: str, edition: str, printing: str = "") -> Figures:
        """Raises `BadBoard` or `Refusal` for a faulty file."""
        if board in BOARDS:
            return shipped(board, edition, printing)
        if board not in (own := self.boards()):
            raise unreadable("name", "board", text=board)
        return own[board](edition)

    def patch(self, board: str, edition: str) -> Patch:
        """An edition with no corrections of its own takes the links of one that is played on the same map."""
        patches = self.store.current().patches
        if (own := patches.get(f"{board}/{edition}")) is not None:
            return own
        for other in EDITIONS:
            links = patches.get(f"{board}/{other}", Patch()).links
            if links and self.printed(board, other).board.links == self.printed(board, edition).board.links:
                return Patch(links)
        return Patch()

    def figures(self, board: str, edition: str, printing: str = "") -> Figures:
        """As printed, with this table's corrections. Those of links follow the printing."""
        patch = self.patch(board, edition)
        if printing:
            patch = replace(patch, links=self.patch(board, printing).links)
        printed = self.printed(board, edition, printing)
        return printed if patch == Patch() else checked(patch.onto(printed))

    def set_patch(self, board: str, edition: str, patch: Patch) -> None:
        """Raises `BadBoard` if the board could not be played with it."""
        checked(patch.onto(self.printed(board, edition)))
        self.store.change(lambda own: replace(own, patches={**own.patches, f"{board}/{edition}": patch}))

    def decks(self) -> dict[str, PlantDeck]:
        return self.store.current().decks

    def set_deck(self, deck: PlantDeck) -> None:
        """Raises `BadBoard` for a deck that could not be read back."""
        sound = convert(msgspec.to_builtins(deck, str_keys=True), PlantDeck)
        self.store.change(lambda own: replace(own, decks={**own.decks, deck.name: sound}))

    def forget_deck(self, name: str) -> None:
        self.store.change(lambda own: replace(own, decks={key: deck for key, deck in own.decks.items() if key != name}))

    def add_deck(self, deck: PlantDeck) -> PlantDeck:
        """Never replaces another deck: a name that is taken gets a number."""
        decks, wanted, number = self.decks(), deck.name[:56], 1
        while decks.get(deck.name, deck) != deck:
            number += 1
            deck = replace(deck, name=f"{wanted} {number}")
        self.set_deck(deck)
        return deck

    def outpost(self) -> Box:
        return self.store.current().outpost

    def set_outpost(self, box: Box) -> None:
        """Raises `BadBoard` for a box that could not be read back."""
        sound = decode_box(msgspec.to_builtins(box, str_keys=True))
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
