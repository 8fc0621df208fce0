"""A verdict on the screen."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.advice.verdict import Verdict
from companion.ui.home.files import export
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.secrecy import discreet
from companion.words import reference, verdicts
from companion.words.language import t


class VerdictSheet(Sheet):
    def __init__(self, verdict: Verdict, *, secret: bool) -> None:
        super().__init__()
        self.verdict = replace(verdict, refusal=verdict.refusal and discreet(verdict.refusal, secret))

    def heading(self) -> str:
        return t("Verdict")

    def help(self) -> None:
        rules, refusal = self.verdict.position.rules, self.verdict.refusal
        if refusal:
            self.app.show_rules(rules, reference.topic_of(rules, refusal.rule))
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
            page.say(line.strip(), "accent" if line.startswith(" ") else "", indent=2 * line.startswith(" "))

    def actions(self) -> Iterable[Key]:
        text = "".join(f"{line}\n" for line in verdicts.verdict_lines(self.verdict))
        return [Key("export", t("Export"), partial(export, self, "verdict.txt", text), "e")]
