"""The last step: the checklist for the real table, and what is different on this board."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.engine.moves import CatchUp
from companion.light.tally import LightSetup
from companion.rules.assemble import start
from companion.ui import screens
from companion.ui.drafts import Draft, Step
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.words import chores, nouns, reference
from companion.words.checklist import checklist, setup_doubts
from companion.words.language import t


class ChecklistStep(Step[Draft]):
    drafted: ClassVar[Kinds] = {"ticked": list[int]}

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.game = start(draft.setup())
        self.ticked: list[int] = []

    def heading(self) -> str:
        return f"{t('Set the table up')} · {nouns.game_name(self.game.setup)}"

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.game.position.rules, "different"))

    def _tick(self, at: int) -> None:
        self.ticked = toggled(self.ticked, at)

    def _steps(self) -> Iterable[str]:
        setup, opening = self.game.setup, self.game.position
        if self.draft.party.mid_game:
            return [chores.chore(opening, job) for job in self.draft.carried.chores]
        if isinstance(setup, LightSetup):
            sample = sample_setup(
                setup.board, setup.players, setup.edition, setup.variant, without_gaps(setup.figures), deck=setup.deck
            )
            return checklist(start(sample).position, chosen=False)
        return checklist(opening)

    def paint(self, page: Page) -> None:
        rules = self.game.position.rules
        if doubted := setup_doubts(rules.setup):
            page.title(t("Check these on your board"))
            page.bullets(doubted)
            page.label(t("Your own box, on the home screen, corrects any figure."))
            page.gap()
        for at, text in enumerate(self._steps()):
            label = (
                [Span("✓ ", "good"), Span(text, "muted")] if at in self.ticked else [Span("○ ", "accent"), Span(text)]
            )
            page.keys([Key(f"tick:{at}", label, partial(self._tick, at))], left=True)
        if self.draft.party.mid_game:
            page.say(t("Next, enter what is on the table: only as much as you need. The rest stays unknown."))
        if different := reference.differences(rules):
            page.title(t("What is different here"))
            page.bullets(different)

    def proceed(self) -> None:
        app, draft = self.app, self.draft
        game = self.game.play(CatchUp(draft.carried.changes)) if draft.carried.changes else self.game

        saved = app.folder.create(game, replace(draft.notes, options=draft.final_options()), draft.party.code)
        app.start(saved)
        if draft.party.mid_game and app.keeper:
            app.open(screens.CorrectTable(app.keeper))
            app.sheet.door = "catch-up"

    def actions(self) -> Iterable[Key]:
        return [Key("next", t("Start"), self.proceed, primary=True)]
