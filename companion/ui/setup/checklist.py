"""The last step: the checklist for the real table, and what is different on this board."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.engine.moves import CatchUp
from companion.engine.plant_market import on_offer
from companion.engine.position import Position
from companion.light.tally import LightSetup
from companion.rules.assemble import start
from companion.ui import screens
from companion.ui.drafts import Draft, Stage, Step
from companion.ui.kit.blocks import Beside, Blocks, Emblem, Heading, Illustrated, Item, Items, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.pads import toggled
from companion.ui.kit.text import joined
from companion.ui.pieces import pawn
from companion.ui.presenters.choice import presenter_for
from companion.words import chores, nouns, reference
from companion.words.boards import board_line
from companion.words.checklist import checklist, setup_doubts
from companion.words.language import t


def _sample_opening(setup: LightSetup) -> Position:
    """Gives how a fully tracked game on this board could open. A light game knows no markets."""
    figures = without_gaps(setup.figures)
    return start(
        sample_setup(setup.board, setup.players, setup.edition, setup.variant, figures, deck=setup.deck)
    ).position


class ChecklistStep(Step[Draft]):
    drafted: ClassVar[Kinds] = {"ticked": list[int]}
    stage: ClassVar[Stage] = "lay-out"

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.game = start(draft.setup())
        self.ticked: list[int] = []
        setup = self.game.setup
        self.opening = _sample_opening(setup) if isinstance(setup, LightSetup) else self.game.position
        self.is_sample = isinstance(setup, LightSetup)

    def heading(self) -> str:
        return nouns.game_name(self.game.setup)

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.game.position.rules, "different"))

    def _tick(self, at: int) -> None:
        self.ticked = toggled(self.ticked, at)

    def _jobs(self) -> list[str]:
        if self.draft.party.mid_game:
            return [chores.chore(self.game.position, job) for job in self.draft.carried.chores]
        return checklist(self.opening, chosen=not self.is_sample, computers=self.draft.final_options().bots)

    def _item(self, at: int, text: str) -> Item:
        is_done, name = at in self.ticked, f"{t('Done')}: {at + 1}"
        tick = partial(self._tick, at)
        key = Key(f"tick:{at}", "", tick, on=is_done, tone="lesser", icon="check" if is_done else "", name=name)
        return Item(text, is_past=is_done, keys=[key])

    def _checklist(self) -> Section | None:
        items = [self._item(*each) for each in enumerate(self._jobs())]
        return Section(t("Set the table up"), [Items(items, is_numbered=True)]) if items else None

    def _table(self) -> tuple[Thumbnail | None, Paragraph]:
        """Gives the regions in play, and the players."""
        setup = self.game.setup
        board, seated = setup.figures.board, setup.order or setup.players
        players = Paragraph(joined(pawn(setup, name) for name in seated))
        return Thumbnail(board, setup.regions) if board.cities else None, players

    def _markets(self) -> Blocks:
        """Gives the markets as they open. A sample's cards are left out if they were drawn."""
        position, presenter = self.opening, presenter_for(self.opening)
        offer = on_offer(position)
        rows = {t("On offer"): offer, t("Future market"): [card for card in position.market if card not in offer]}
        cards = [Cards([Card(face) for face in presenter.faces(row)], title) for title, row in rows.items() if row]
        is_known = not (self.is_sample and position.rules.setup.market)
        return [Section("", cards) if cards and is_known else None, *presenter.supplies({}, is_refill=False)]

    def _doubts(self) -> Section | None:
        doubts = [Item(doubt, "triangle-alert") for doubt in setup_doubts(self.game.position.rules.setup)]
        remark = Paragraph(t("Your own box, on the home screen, corrects any figure."), "aside")
        return Section(t("Check these on your board"), [Items(doubts), remark]) if doubts else None

    def body(self) -> Blocks:
        different = Items([Item(text) for text in reference.differences(self.game.position.rules)])
        words = [self._doubts(), self._checklist(), Section(t("What is different here"), [different])]
        regions, players = self._table()
        if self.draft.party.mid_game:
            advice = t("Next, enter what is on the table: only as much as you need. The rest stays unknown.")
            heading = Heading(t("Join in mid-game"), advice)
            return [Section("", [Illustrated([regions or Emblem("log-in")], [heading, players])]), *words]
        pictures = [*self._markets(), Section("", [regions, players])]
        return [Beside([Section("", column, is_bare=True) for column in (words, pictures)])]

    def summary(self) -> str:
        """Gives what is special about the board, which the checklist may have pushed out of view."""
        return board_line(self.draft.board)

    def proceed(self) -> None:
        app, draft = self.app, self.draft
        game = self.game.play(CatchUp(draft.carried.changes)) if draft.carried.changes else self.game
        notes = replace(draft.notes, options=draft.final_options(), event=draft.party.event)
        app.play(app.folder.create(game, notes, draft.party.code))
        if draft.party.mid_game and app.keeper:
            app.open(screens.CorrectTable(app.keeper))
            app.sheet.door = "catch-up"
        app.take_up(draft.party.origin)

    def actions(self) -> Iterable[Key]:
        return [Key("next", t("Start"), self.proceed, primary=True)]
