"""The referee's desk."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from companion.advice.calling_time import END_AFTER_BUILDING, can_call_time, scoring_now, unpaid
from companion.components.text import N_
from companion.engine.moves import Correction, Leave
from companion.engine.plant_market import box_cards
from companion.engine.position import Position
from companion.rules.base_game import LAST_ROUND
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Text
from companion.ui.presenters.choice import presenter_for
from companion.ui.referee.trial import Trial, turn_of
from companion.ui.referee.waiting import WaitingSheet
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.ui.table.why import CardSheet
from companion.words import nouns, verdicts
from companion.words.language import t, worded_for


class RefereeHub(Screen):
    kind: ClassVar[PageKind] = "overview"

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Referee")

    def status(self) -> Text:
        return verdicts.moment(self.keeper.view().position)

    def _leave(self, name: str) -> None:
        self.keeper.submit(self.keeper.view().position, Leave(name))
        self.app.back_to_game()

    def _call_time(self, seen: Position, *moves: Correction) -> None:
        self.keeper.submit(seen, *moves)
        self.app.back_to_game()

    def _last_round_doors(self) -> Iterator[Key]:
        game = self.keeper.view().game
        now = game.position
        if moves := scoring_now(game):
            text = t("When time is up: this round is scored as the building left it.")
            if paid := [name for name in now.order if name not in unpaid(now)]:
                text += " " + t(
                    "Income goes back to the bank, and burnt fuel back to: {players}.", players=nouns.listed(paid)
                )
            score = partial(self._call_time, now, *moves)
            yield Key("score", t("Last round: score it now"), score, "s", icon="trophy", detail=text)
        if can_call_time(now) and not LAST_ROUND.of(now):
            text = t("When time is up: the game ends after the next building phase, whatever the cities.")
            call = partial(self._call_time, now, END_AFTER_BUILDING)
            yield Key("last", t("Last round"), call, "z", icon="flag", detail=text)

    def _trace(self, card: int) -> None:
        self.app.open(CardSheet(self.keeper.view().game, card, Pen(self.app, self.keeper)))

    def _price(self, name: str) -> None:
        turn_of(self.keeper.view().game, name, "building")
        self.app.open(Trial(self.keeper, turn=(name, "building")))

    def _players(self) -> dict[str, Text]:
        position = self.keeper.view().position
        return {name: pieces.pawn(position.rules.setup, name) for name in position.order}

    def _questions(self) -> Iterator[Key]:
        position = self.keeper.view().position
        detail = t("May she do that, and what does it cost? Nothing changes.")
        yield Key("trial", t("Rule on a move"), self.opener(Trial, self.keeper), "r", icon="scale", detail=detail)
        title, detail = t("Price a building"), t("For any player, as the board stands.")
        ask = self.opener(Menu, title, self._price, self._players())
        yield Key("price", title, ask, "p", icon="house", detail=detail)
        title, detail = (
            worded_for(position.rules, N_("Trace a plant")),
            t("When it came, who bought it, and how it left."),
        )
        cards = {card: presenter_for(position).chip(card) for card in sorted(box_cards(position))}
        yield Key("trace", title, self.opener(Menu, title, self._trace, cards), "a", icon="search", detail=detail)

    def _changes(self) -> Iterator[Key]:
        if self.keeper.waiting():
            show, detail = self.opener(WaitingSheet, self.keeper), t("The replay stopped at one of them.")
            yield Key("waiting", t("Waiting entries"), show, "w", icon="pause", detail=detail)
        yield from self._last_round_doors()
        title, detail = t("A player leaves"), t("House rule: their houses stay and block, and the rest play on.")
        ask = self.opener(Menu, title, self._leave, self._players())
        yield Key("leave", title, ask, "l", icon="log-out", detail=detail)

    def body(self) -> Blocks:
        changes = list(self._changes()) if self.keeper.view().keeps_score else []
        return [
            Keys(list(self._questions()), "doors", t("Settle a question")),
            Keys(changes, "doors", t("Change the game")) if changes else None,
        ]
