"""The calculator's game: its board and all else that lasts for an evening, and the key that clears it."""

from collections.abc import Iterable
from functools import partial

from companion.advice.pocket.slate import Slate
from companion.components.figures import DECK_CHOICES
from companion.components.tables import is_own_box
from companion.engine.setup import COLOURS
from companion.ui import screens
from companion.ui.kit.blocks import Blocks, Keys, Paragraph, Section
from companion.ui.kit.keys import Action, Key, choices
from companion.ui.kit.text import Pawn
from companion.ui.pocket import facts
from companion.ui.pocket.pocket import Pocket, figures_for
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.boards import deck_names
from companion.words.language import t


def _set_deck(pocket: Pocket, deck: str) -> None:
    slate = pocket.slate
    if deck != slate.deck:
        pocket.note(
            deck=deck, patch=slate.patch and slate.patch.without_plants(), described={}, plants=None, plant=None
        )
        pocket.offer_back(slate, t("That deck has other plants, so pick yours again."))


def deck_keys(pocket: Pocket) -> Keys | None:
    slate = pocket.slate
    keys = choices("set", deck_names(DECK_CHOICES), slate.deck, partial(_set_deck, pocket), t("Deck"))
    return None if slate.edition and is_own_box(slate.edition) else Keys(keys, "choice", t("Deck"))


def choose_board(pocket: Pocket, board: str) -> None:
    """Starts afresh on this board. Raises `Refusal` or `BadBoard` if its file is faulty."""
    slate = Slate(board=board, colour=pocket.slate.colour, tab=pocket.slate.tab)
    figures_for(pocket.app.folder.box, slate)
    if not pocket.slate.board:
        pocket.put(slate)
        pocket.app.hold()
    elif board != pocket.slate.board:
        pocket.replace_with(slate, t("The calculator has been cleared."))


def clear(pocket: Pocket) -> None:
    pocket.replace_with(Slate(colour=pocket.slate.colour), t("The calculator has been cleared."))


def clear_key(action: Action) -> Key:
    return Key("clear", t("Clear for a new game"), action, "x", tone="danger", icon="trash-2")


class PocketGame(Screen):
    def __init__(self, pocket: Pocket) -> None:
        super().__init__()
        self.pocket = pocket

    def heading(self) -> str:
        return t("This game")

    def _board_keys(self) -> Keys:
        pocket, slate, board = self.pocket, self.pocket.slate, self.pocket.board.figures.board
        pick = self.opener(screens.BoardPicker, partial(choose_board, pocket))
        keys = [Key("boards", t("Board"), pick, "b", icon="map", detail=nouns.noun(board.name))]
        if len(board.regions) > 1:
            choose = partial(self.leave_for, pocket.noting(tab="cities", choosing=slate.regions))
            chosen = nouns.listed(map(nouns.noun, slate.regions)) if slate.regions else "?"
            keys.append(Key("regions", t("Regions"), choose, "r", icon="route", detail=chosen))
        return Keys(keys, "list")

    def _variant_keys(self) -> Keys | None:
        pocket = self.pocket
        names = {name: nouns.noun(name) if name else t("Full game") for name in (None, *pocket.board.variants())}
        keys = choices("variant", names, pocket.slate.variant, pocket.noter("variant"))
        return Keys(keys, "choice", t("Variant")) if len(keys) > 1 else None

    def _colour_keys(self) -> Keys:
        pocket = self.pocket
        keys = [
            Key(
                f"colour:{name}",
                Pawn("★", name),
                pocket.noting(colour=name),
                on=name == pocket.slate.colour,
                name=nouns.noun(name),
            )
            for name in COLOURS
        ]
        return Keys(keys, "row", t("Your colour"))

    def body(self) -> Blocks:
        pocket = self.pocket
        known = (fact.block() for fact in (facts.edition(pocket), facts.players(pocket), *facts.steps(pocket)))
        return [
            Section("", [self._board_keys(), *known, self._variant_keys(), deck_keys(pocket), self._colour_keys()]),
            Paragraph(t("The calculator remembers all that you enter, until you clear it."), "aside"),
        ]

    def actions(self) -> Iterable[Key]:
        return [clear_key(partial(self.leave_for, partial(clear, self.pocket)))]
