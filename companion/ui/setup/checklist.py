"""The last steps: a drawn opening market, and the checklist for the real table."""

from collections.abc import Iterable
from functools import partial

from companion.engine.plant_market import MARKET_SIZE
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.setup.draft import Draft, Step
from companion.variants.assemble import start
from companion.variants.recharged import plugs
from companion.words import nouns
from companion.words.checklist import checklist
from companion.words.language import t


class OpeningStep(Step):
    def heading(self) -> str:
        return t("Shuffle the plug cards and draw {count}. Which came?", count=MARKET_SIZE)

    def _toggle(self, card: int) -> None:
        self.draft.market = tuple(sorted(toggled(self.draft.market, card)))

    def paint(self, page: Page) -> None:
        market = self.draft.market
        page.keys(
            Key(f"plug:{card}", f"  {card}  ", partial(self._toggle, card), on=card in market)
            for card in plugs(self.draft.figures)
        )
        page.gap()
        page.say(t("{count} of {needed} chosen", count=len(market), needed=MARKET_SIZE), "bold")

    def following(self) -> Sheet:
        return ChecklistStep(self.draft)


class ChecklistStep(Sheet):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self.game = draft, start(draft.setup())
        self.ticked: list[int] = []

    def heading(self) -> str:
        return f"{t('Set the table up')} · {nouns.game_name(self.game.setup)}"

    def help(self) -> None:
        self.app.show_rules(self.game.position.rules, "different")

    def _tick(self, at: int) -> None:
        self.ticked = toggled(self.ticked, at)

    def paint(self, page: Page) -> None:
        if self.draft.mid_game:
            page.say(t("Next, enter what is on the table: only as much as you need. The rest stays unknown."))
            return
        for at, text in enumerate(checklist(self.game.position)):
            done = at in self.ticked
            label = [Span("✓ " if done else "○ ", "good" if done else "accent"), Span(text, "muted" * done)]
            page.keys([Key(f"tick:{at}", label, partial(self._tick, at))], left=True)

    def _start(self) -> None:
        from companion.ui.referee.count import Count
        from companion.ui.table.play import Play

        app = self.app
        app.play(app.folder.create(self.game, options=self.draft.final_options()))
        if self.draft.mid_game and isinstance(app.sheet, Play):
            app.open(Count(app.sheet))

    def actions(self) -> Iterable[Key]:
        return [Key("next", t("Start"), self._start, primary=True)]
