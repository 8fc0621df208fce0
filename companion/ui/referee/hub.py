"""The referee's desk."""

from companion.engine.moves import Leave
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.ui.referee.count import Count
from companion.ui.referee.timeline import Timeline
from companion.ui.referee.trial import Trial
from companion.ui.referee.waiting import Waiting
from companion.ui.table.play import Play
from companion.ui.table.why import CardSheet
from companion.words import verdicts
from companion.words.language import t


class RefereeHub(Sheet):
    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play = play

    def heading(self) -> str:
        return f"{t('Referee')} · {verdicts.moment(self.play.position)}"

    def _leave(self, name: str) -> None:
        self.play.submit(Leave(name))
        self.app.back_to(Play)

    def paint(self, page: Page) -> None:
        play = self.play
        doors = [
            (
                "trial",
                t("Rule on a move"),
                t("May she do that, and what does it cost? Nothing changes."),
                lambda: self.app.open(Trial(play.game, play.options)),
                "r",
            ),
            (
                "timeline",
                t("Timeline"),
                t("Go back to any moment, to see it, dispute it or amend it."),
                self.opener(Timeline, play),
                "t",
            ),
        ]
        cards = {card: str(card) for card in sorted(play.position.rules.market.cards(play.position))}
        trace = self.opener(Menu, t("Trace a card"), lambda card: self.app.open(CardSheet(play.game, card)), cards)
        doors.append(("trace", t("Trace a card"), t("When it came, who bought it, and how it left."), trace, "a"))
        if not self.app.folder.view_only:
            players = {name: name for name in play.position.order}
            doors += [
                (
                    "count",
                    t("Correct the table"),
                    t("A quick count of what should be there, to tick off or correct."),
                    self.opener(Count, play),
                    "c",
                ),
                (
                    "leave",
                    t("A player leaves"),
                    t("House rule: their houses stay and block, and the rest play on."),
                    self.opener(Menu, t("A player leaves"), self._leave, players),
                    "l",
                ),
            ]
            if play.saved.history.latest.waiting:
                doors.insert(
                    0,
                    (
                        "waiting",
                        t("Waiting entries"),
                        t("An amendment stopped at one of them."),
                        self.opener(Waiting, play),
                        "w",
                    ),
                )
        for id, title, text, action, hotkey in doors:
            page.keys([Key(id, [Span(title, "bold accent"), f"  {text}"], action, hotkey)], left=True)
