"""A verdict on the screen."""

from collections.abc import Callable, Iterable
from functools import partial

from companion.advice.verdict import Verdict, judge
from companion.engine.moves import Move
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.files import export
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.ui.shell import Screen
from companion.words import reference, verdicts
from companion.words.language import t


class VerdictSheet(Screen):
    def __init__(self, view: Callable[[], View], move: Move) -> None:
        super().__init__()
        self.view, self.move = view, move

    @property
    def verdict(self) -> Verdict:
        return judge(self.view().position, self.move)

    def heading(self) -> str:
        return t("Verdict")

    def help(self) -> None:
        rules, refusal = self.verdict.position.rules, self.verdict.refusal
        if refusal:
            self.app.open(screens.RulesSheet(rules, reference.topic_of(rules, refusal.rule)))
        else:
            super().help()

    def paint(self, page: Page) -> None:
        moment, entry, ruling, *details = verdicts.verdict_lines(self.verdict)
        page.label(moment)
        page.say(entry, "bold")
        page.gap()
        legal = self.verdict.refusal is None
        page.say(ruling, "bold good" if legal else "bold bad", bullet=Span("✓ " if legal else "✕ ", "bold"))
        page.gap()
        for line in details:
            if line.startswith(" "):
                page.say(line.strip(), "accent", indent=2)
            else:
                page.say(line)

    def actions(self) -> Iterable[Key]:
        text = "".join(f"{line}\n" for line in verdicts.verdict_lines(self.verdict))
        return [Key("export", t("Export"), partial(export, self.app, "verdict.txt", lambda: text), "e")]
