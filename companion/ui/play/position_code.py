"""The offline site's QR code, which takes the table's position to a phone's calculator."""

from typing import ClassVar

from companion.advice.pocket.handout import handout, write_handout
from companion.components.faults import BadBoard
from companion.components.tables import BOARDS
from companion.engine.facts import Refusal
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.codes import code_for
from companion.ui.kit.blocks import Blocks, Heading, Illustrated, Note, Paragraph, Section
from companion.ui.kit.page import PageKind
from companion.ui.shell import Screen
from companion.words import refusals
from companion.words.language import t


class PositionCode(Screen):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Phones")

    def link(self) -> str:
        view = self.keeper.view()
        setup = view.game.setup
        printed = self.app.folder.box.printed(setup.board, setup.edition, setup.printing, setup.deck)
        return f"{self.app.site}#{write_handout(handout(view.position, printed, is_secret=view.options.secret))}"

    def body(self) -> Blocks:
        view = self.keeper.view()
        try:
            code = code_for(self.link(), t("The code with the table's position"))
        except (Refusal, BadBoard) as error:
            return [Section("", [Note(refusals.trouble(error), "bad")])]
        position = view.position
        moment = "" if "round" in position.unknown else t("Round {round}", round=position.round)
        money = t("Money is secret, so the code holds none.") if view.options.secret else ""
        own_board = (
            "" if view.game.setup.board in BOARDS else t("Each phone needs this board's file under Your own box.")
        )
        words: Blocks = [
            Heading(t("Take the position with you"), label=moment),
            Paragraph(
                t(
                    "Scan the code, and tap your name. Your phone's calculator then has the houses, the fuel and your plants."
                ),
                "lead",
            ),
            Paragraph(
                t("The phone does not follow later moves. It needs the internet only for its first visit."), "aside"
            ),
            *(Paragraph(text, "aside") for text in (money, own_board) if text),
        ]
        return [Section("", [Illustrated([code], words)])]
