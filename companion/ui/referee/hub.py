"""The referee's desk."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from companion.advice.calling_time import END_AFTER_BUILDING, can_call_time, scoring_now, unpaid
from companion.components.text import N_
from companion.engine.moves import Correction, Leave
from companion.engine.plant_market import box_cards
from companion.engine.position import Position
from companion.rules.base_game import LAST_ROUND
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.canvas import Action
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.ui.referee.trial import Trial, turn_of
from companion.ui.referee.waiting import WaitingSheet
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.ui.table.why import CardSheet
from companion.words import nouns, verdicts
from companion.words.language import t, worded_for


class Door(NamedTuple):
    id: str
    title: str
    text: str
    action: Action
    hotkey: str


class RefereeHub(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return f"{t('Referee')} · {verdicts.moment(self.keeper.view().position)}"

    def _leave(self, name: str) -> None:
        self.keeper.submit(self.keeper.view().position, Leave(name))
        self.app.back_to_game()

    def _call_time(self, seen: Position, *moves: Correction) -> None:
        self.keeper.submit(seen, *moves)
        self.app.back_to_game()

    def _last_round_doors(self) -> Iterator[Door]:
        game = self.keeper.view().game
        now = game.position
        if moves := scoring_now(game):
            text = t("When time is up: this round is scored as the building left it.")
            if paid := [name for name in now.order if name not in unpaid(now)]:
                text += " " + t(
                    "Income goes back to the bank, and burnt fuel back to: {players}.", players=nouns.listed(paid)
                )
            yield Door("score", t("Last round: score it now"), text, partial(self._call_time, now, *moves), "s")
        if can_call_time(now) and not LAST_ROUND.of(now):
            text = t("When time is up: the game ends after the next building phase, whatever the cities.")
            yield Door("last", t("Last round"), text, partial(self._call_time, now, END_AFTER_BUILDING), "z")

    def _trace(self, card: int) -> None:
        self.app.open(CardSheet(self.keeper.view().game, card, Pen(self.app, self.keeper)))

    def _price(self, name: str) -> None:
        turn_of(self.keeper.view().game, name, "building")
        self.app.open(Trial(self.keeper, turn=(name, "building")))

    def _doors(self) -> Iterator[Door]:
        keeper, view = self.keeper, self.keeper.view()
        players = {name: name for name in view.position.order}
        if view.keeps_score and keeper.waiting():
            yield Door(
                "waiting",
                t("Waiting entries"),
                t("The replay stopped at one of them."),
                self.opener(WaitingSheet, keeper),
                "w",
            )
        yield Door(
            "trial",
            t("Rule on a move"),
            t("May she do that, and what does it cost? Nothing changes."),
            self.opener(Trial, keeper),
            "r",
        )
        title = t("Price a building")
        yield Door(
            "price",
            title,
            t("For any player, as the board stands."),
            self.opener(Menu, title, self._price, players),
            "p",
        )
        title, cards = (
            worded_for(view.position.rules, N_("Trace a plant")),
            {card: str(card) for card in sorted(box_cards(view.position))},
        )
        yield Door(
            "trace",
            title,
            t("When it came, who bought it, and how it left."),
            self.opener(Menu, title, self._trace, cards),
            "a",
        )
        if view.keeps_score:
            yield from self._last_round_doors()
            title = t("A player leaves")
            yield Door(
                "leave",
                title,
                t("House rule: their houses stay and block, and the rest play on."),
                self.opener(Menu, title, self._leave, players),
                "l",
            )

    def paint(self, page: Page) -> None:
        for door in self._doors():
            page.keys(
                [Key(door.id, [Span(door.title, "bold accent"), f"  {door.text}"], door.action, door.hotkey)], left=True
            )
