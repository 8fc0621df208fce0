"""The lesson that somebody reads aloud to newcomers, one card at a time."""

from functools import partial
from typing import ClassVar

from companion.advice.rehearsal import rehearse
from companion.engine.position import Position
from companion.ui.kit.blocks import Keys, Paragraph, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, Steps, Workspace
from companion.ui.learn.teaching_pictures import PICTURES
from companion.ui.shell import Screen
from companion.words.language import t
from companion.words.teaching import teaching_cards


class OpeningCards(Screen):
    drafted: ClassVar[Kinds] = {"at": int}

    def __init__(self, position: Position) -> None:
        """Teaches the game of Power Grid that the position belongs to, from its opening."""
        super().__init__()
        self.shown = rehearse(position.rules.setup)
        self.cards, self.at = teaching_cards(self.shown), 0

    def load_draft(self, data: Data) -> None:
        if data["at"] in range(len(self.cards)):
            super().load_draft(data)

    def heading(self) -> str:
        return t("Teach the game")

    def steps(self) -> Steps:
        chapters = list(dict.fromkeys(card.chapter for card in self.cards))
        return Steps(chapters, chapters.index(self.cards[self.at].chapter), self.heading())

    def announcement(self) -> str:
        return self.cards[self.at].text

    def _keys(self) -> Keys:
        turn_to, is_last = self.setter("at"), self.at + 1 == len(self.cards)
        # On the first card the key is dimmed, since its gap would move the other.
        back = Key("earlier", t("Card before"), partial(turn_to, self.at - 1) if self.at else None, "b", tone="lesser")
        onward = self.app.back if is_last else partial(turn_to, self.at + 1)
        return Keys([back, Key("next", t("Start playing") if is_last else t("Next"), onward, primary=True)])

    def body(self) -> Workspace:
        card, shown = self.cards[self.at], self.shown
        place = t("Card {number} of {count}", number=self.at + 1, count=len(self.cards))
        example = Section(t("For example"), [Paragraph(card.example)]) if card.example else None
        return Workspace(
            PICTURES[card.key](shown),
            Band(card.title, place, shown.opening.rules.setup.colour(shown.player)),
            [*(Paragraph(line, "lead") for line in card.lines), example],
            confirmation=[self._keys()],
            turn=card.key,
        )
