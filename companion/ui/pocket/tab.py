"""One page of the calculator."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from companion.ui.kit.blocks import Blocks, Heading, Keys, KeysKind, Paragraph, Section
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Action
from companion.ui.kit.page import Band, Workspace
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.words import nouns
from companion.words.language import t


class Tab:
    """It is made anew for every page, from the slate alone."""

    title: ClassVar[str]
    icon: ClassVar[IconName]
    hotkey: ClassVar[str]

    def __init__(self, pocket: Pocket) -> None:
        self.pocket, self.slate, self.app = pocket, pocket.slate, pocket.app

    def needs(self) -> Iterable[Fact]:
        """Yields the facts without which the page shows nothing. The first that is open is asked for by itself."""
        return ()

    def workspace(self) -> Workspace:
        raise NotImplementedError

    def game_line(self) -> str:
        """Says what is remembered and could be out of date."""
        slate = self.slate
        parts = [nouns.noun(self.pocket.board.figures.board.name)]
        if slate.edition not in ("", "classic"):
            parts.append(nouns.noun(slate.edition))
        if slate.step and self.pocket.rules.terms.has_steps:
            parts.append(t("Step {step}", step=slate.step))
        if slate.origin:
            number = slate.origin.round
            parts.append(t("scanned in round {number}", number=number) if number else t("scanned at the table"))
        return " · ".join(parts)

    def band(self, title: str, figure: str = "", colour: str = "") -> Band:
        return Band(title, self.game_line(), colour or self.slate.colour, figure)

    def _answer(self, action: Action) -> None:
        """Runs the action and then holds back taps, since the next question comes up under the finger."""
        action()
        self.app.hold()

    def ask(self, fact: Fact) -> Blocks:
        keys = [replace(key, action=key.action and partial(self._answer, key.action)) for key in fact.keys]
        kind: KeysKind = "actions" if fact.kind == "choice" else "row"
        return [Section("", [Heading(fact.question), Keys(keys, kind), Paragraph(self.game_line(), "aside")])]

    def body(self) -> Blocks | Workspace:
        fact = next((fact for fact in self.needs() if fact.is_open), None)
        return self.ask(fact) if fact else self.workspace()
