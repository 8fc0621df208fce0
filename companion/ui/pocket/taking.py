"""Taking a table's position from a scanned code. Nothing is replaced until the player has tapped their name."""

from functools import partial
from typing import ClassVar

from companion.advice.pocket.handout import LONGEST, Handout, Share, checksum, read_handout
from companion.advice.pocket.laying import SlateBoard
from companion.components.faults import BadBoard
from companion.components.tables import BOARDS
from companion.engine.facts import Refusal
from companion.saves.own_box import OwnBox
from companion.ui import screens
from companion.ui.kit.blocks import Blocks, Emblem, Heading, Illustrated, Keys, Paragraph, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Pawn, harmless
from companion.ui.pieces import letters, short_among
from companion.ui.pocket.pocket import figures_for
from companion.ui.shell import UNFIT, Screen
from companion.words import nouns, refusals
from companion.words.language import t


def _checked(text: str, box: OwnBox) -> tuple[Handout, str]:
    """Gives the handout and its board's name, if every player's slate can be laid out here. Raises `Refusal`."""
    given = read_handout(text)
    if (board := given.table.board) not in BOARDS and board not in box.boards():
        raise Refusal("handout.board", name=harmless(board)[:60])
    try:
        laid = SlateBoard(figures_for(box, given.table))
        if checksum(laid.figures) == given.checksum:
            for share in given.shares:
                laid.check(given.slate_for(share))
            return given, laid.figures.board.name
    except (*UNFIT, BadBoard):
        raise Refusal("handout.damaged") from None
    raise Refusal("handout.figures")


class TakePosition(Screen):
    kind: ClassVar[PageKind] = "question"
    drafted: ClassVar[Kinds] = {"text": str}

    def __init__(self, text: str = "") -> None:
        super().__init__()
        # One letter over the limit is enough to be refused.
        self.text = text[: LONGEST + 1]

    def opened(self) -> None:
        self.found: tuple[Handout, str] | Refusal
        try:
            self.found = _checked(self.text, self.app.folder.box)
        except Refusal as refusal:
            self.found = refusal

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.opened()

    def heading(self) -> str:
        return t("Calculator")

    def _take(self, given: Handout, share: Share) -> None:
        app, before = self.app, self.app.settings.slate
        app.change_settings(slate=given.slate_for(share))
        app.close(self)
        app.open(screens.PocketCalculator())
        app.sheet.door = "calculator"
        if before.board:
            app.offer_undo(t("This replaces what the calculator held."), partial(app.change_settings, slate=before))

    def _seat_keys(self, given: Handout) -> Keys:
        names = tuple(harmless(share.name) for share in given.shares)
        keys = [
            Key(
                f"seat:{at}",
                Pawn(letters(names)[name], share.colour, short_among(names, name)),
                partial(self._take, given, share),
                str(at),
            )
            for at, (name, share) in enumerate(zip(names, given.shares, strict=True), 1)
        ]
        return Keys(keys, "list")

    def body(self) -> Blocks:
        if isinstance(self.found, Refusal):
            said = Heading(refusals.refusal(self.found), t("Nothing in the calculator has changed."))
            return [Section("", [Illustrated([Emblem("triangle-alert", "bad")], [said])])]
        given, board = self.found
        number = given.table.origin and given.table.origin.round
        moment = " · ".join([nouns.noun(board), *([t("Round {round}", round=number)] if number else [])])
        warning = t("A tap on your name replaces what the calculator holds now. Back keeps it.")
        return [
            Section("", [Heading(t("Whose phone is this?"), label=moment), self._seat_keys(given)]),
            Paragraph(warning, "aside") if self.app.settings.slate.board else None,
        ]
