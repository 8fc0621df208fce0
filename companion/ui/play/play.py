"""The table screen of a saved game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.advice.proxies import Proxy
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.journal import Game
from companion.engine.moves import Move, Settle
from companion.saves.history import Fork
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.desks.computer import ComputerDesk
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Block, Blocks, Keys, Note
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.page import Band, Workspace
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span, Text
from companion.ui.play.drift import CORRECTING, Drift
from companion.ui.play.hint import Hint
from companion.ui.play.live import Live
from companion.ui.play.milestones import Lookout
from companion.ui.play.to_do import ToDoList
from companion.ui.table.player import PlayerSheet
from companion.ui.table.status import distances
from companion.ui.table.view import TableView
from companion.ui.table.why import CardSheet
from companion.words import chores, coach
from companion.words.language import t


class Play(Live, TableView):
    _thinking: tuple[Game, Search[None]] | None = None
    takes_proxies = True

    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__(keeper)
        self._lookout = Lookout()

    def sight(self, peeking: str) -> View:
        return self.keeper.view(peeking)

    def body(self) -> Workspace:
        self._seen = self.sight("").position
        return super().body()

    def submit(self, *moves: Move) -> None:
        self.submit_with((), *moves)

    def submit_with(self, proxies: Sequence[Proxy], *moves: Move) -> None:
        """Submits the moves against the position that was last seen.

        A pad that lies over this screen answers what was asked when it was opened.
        """
        mover = self.mover
        try:
            self.pen.submit(self._seen, *moves, proxies=proxies)
        except Refusal as refusal:
            if refusal.rule == "save.stale":
                self.app.back_to_game()
            raise
        self.forget_desk(mover)

    def let_stand(self, move: Move) -> None:
        self.pen.let_stand(self._seen, move)

    def undo(self) -> None:
        super().undo()
        self.early = ""

    def is_disturbed(self) -> bool:
        return self._desk is not None and self.is_desk_outdated()

    def search(self) -> Search[Any] | None:
        if self.keeper.computers.is_thinking:
            game = self.sight("").game
            if not self._thinking or self._thinking[0] is not game:
                self._thinking = game, Search(self.keeper.computers.think(), at_once=False)
            return self._thinking[1]
        own = super().search()
        return own if own and own.running else self._lookout.search

    def _computer_at(self, name: str) -> str:
        """Gives the computer player whose move this desk is for, if any. The payday's desk is no one player's."""
        due = self.keeper.computers.due
        return due if name in ("", due) else ""

    def _asked(self, name: str) -> object:
        """Returns the player's question, with the computer that is to answer it, if there is one.

        A computer player waits while anything is unknown, and a person can then move for it.
        """
        asked, computer = super()._asked(name), self._computer_at(name)
        return (asked, computer) if computer else asked

    def new_desk(self, name: str) -> Desk:
        if computer := self._computer_at(name):
            return ComputerDesk(self, computer, self.keeper.computers)
        is_watching = self.position.due and not (self.view.keeps_score or self.own_turn())
        return Desk(self, name) if is_watching else super().new_desk(name)

    def player_sheet(self, name: str) -> Sheet:
        return PlayerSheet(self.sight, name, self.pen)

    def card_sheet(self, card: int) -> Sheet:
        return CardSheet(self.view.game, card, self.pen)

    def _catch_up(self) -> None:
        self.app.open(screens.CorrectTable(self.keeper))
        self.app.sheet.door = "catch-up"

    def correction_key(self, label: str) -> Key | None:
        return Key("enter", label, self._catch_up) if self.view.keeps_score else None

    def status(self) -> Text:
        usual = " · ".join([*distances(self.position), *self.clock_notes()])
        warning = self._lookout.line(self.sight(""))
        return [Span(warning, "accent"), f" · {usual}" if usual else ""] if warning else usual

    def jobs(self) -> list[Chore]:
        return ToDoList(self.keeper).jobs()

    def _debts(self) -> Iterator[Note]:
        for job in self.keeper.chores.debts():
            name = job.facts["player"]
            settle = partial(self.pen.submit, self._seen, Settle(name, self.position.players[name].owes))
            key = Key(f"settle:{name}", t("Paid"), settle, icon="check", name=t("{player} has settled up", player=name))
            yield Note(chores.chore(self.position, job), "accent", keys=[key] if self.view.keeps_score else [])

    def _guesses(self) -> Note | None:
        view = self.view
        if not (view.to_check() and view.position.due):
            return None
        check = Key("check", t("Check them"), self._catch_up)
        return Note(t("A ? marks a guess."), "accent", keys=[check] if view.keeps_score else [])

    def prompt(self) -> str:
        """Returns the prompt. A draw is asked for only after the chores that come before it."""
        due, kinds = self.position.due, [job.kind for job in self.keeper.chores.just_asked()]
        if due and due.kind == "draw":
            if Do.EARN in kinds:
                return t("Pay out and refill, then turn over the top card")
            if Do.REFILL in kinds:
                return t("Refill, then turn over the top card")
            if Do.BUY_PLANT in kinds:
                return t("Pay for the plant, then turn over the top card")
        return super().prompt()

    def band(self) -> Band:
        band = super().band()
        return replace(band, icon="bot") if isinstance(self.desk, ComputerDesk) else band

    def _coaching(self) -> Iterator[Block]:
        view = self.sight("")
        if not view.options.coach:
            return
        if not view.game.entries:
            yield Keys([replace(key, id="cards", hotkey="") for key in self.lesser_doors() if key.id == "teach"])
        for advice in coach.coach(
            view.game, len(self.keeper.chores.recent()), frozenset(view.options.bots), view.options.pupil
        ):
            yield Note(advice, "good")

    def news(self) -> Blocks:
        name, listed, why = self.view.player, ToDoList(self.keeper), self.chores_key()
        to_do = listed.of_player(name, self.spots, why) if name else listed.whole(self.spots, why)
        passed_over = Drift(self.pen).passed_over()
        return [*self.troubles(), *self._debts(), *to_do, passed_over, self._guesses(), *self._coaching()]

    def announcement(self) -> str:
        """Says nothing while a computer thinks, since its answer follows at once."""
        if self.keeper.computers.is_thinking:
            return ""
        said = self._desk.said() if isinstance(self._desk, ComputerDesk) else ()
        return ". ".join([*ToDoList(self.keeper).recap(), super().announcement(), *said])

    def figure_keys(self, refusal: Refusal) -> list[Key]:
        return list(Drift(self.pen).keys(refusal, self.mover)) if self.view.keeps_score else []

    def keyless_door(self, door: str) -> Action | None:
        if door == "review":
            return partial(screens.open_review, self.app)
        figure = door.removeprefix(CORRECTING)
        return partial(Drift(self.pen).open, figure) if figure != door else super().keyless_door(door)

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        keys = (*self.pen.stand_keys(refusal), *super().refusal_keys(refusal))
        if not all(sheet.is_passage for sheet in self.app.sheets[2:]) or refusal.rule.startswith(("save.", "record.")):
            return keys
        catch_up = self.correction_key(t("Catch up")) if self.app.sheet is self else None
        return *(self.figure_keys(refusal) or filter(None, [catch_up])), *keys

    def _hint_keys(self) -> list[Key]:
        view = self.view
        is_learning = (view.options.bots or view.options.coach) and view.options.advice != "bookkeeping"
        if not ((view.keeps_score or view.player) and is_learning and self.presenter.has_hints):
            return []
        is_coached = view.options.coach and view.options.pupil in ("", view.player or self.mover)
        hint = self.opener(Hint, self.pen, self.mover) if is_coached or view.options.bots else None
        hint = None if self.mover in view.options.bots else hint
        return [Key("hint", t("Hint"), hint, "h", icon="lightbulb")]

    def _return_to(self, fork: Fork) -> None:
        self.app.play(self.app.folder.open(fork.game))
        screens.open_review(self.app, fork.player, fork.entry)

    def back_key(self) -> Key | None:
        """Returns the key that leads back to the reviewed game, if this one was played on from a review."""
        fork = self.keeper.fork
        if not (fork and self.view.keeps_score and self.app.folder.has(fork.game)):
            return None
        name = t("Back to the game that was reviewed")
        return Key("reviewed", t("Back"), partial(self._return_to, fork), "<", icon="arrow-left", name=name)

    def bar(self) -> Iterable[Key]:
        sums = Key(
            "sums", t("Sums"), lambda: self.app.open(screens.Sums(self.keeper, self.desk)), "s", icon="calculator"
        )
        return [*self.undo_keys(), *self._hint_keys(), *self.map_keys(), sums, self.menu_key()]

    def doors(self) -> Iterator[Key]:
        keeper, app = self.keeper, self.app
        if self.view.keeps_score:
            detail = t("The app is behind, or differs from the table")
            yield Key(
                "catch-up",
                t("Catch up"),
                lambda: app.open(screens.CorrectTable(keeper)),
                "k",
                icon="fast-forward",
                detail=detail,
            )
        detail = t("Every move, and the table as it stood then")
        yield Key("log", t("Log"), lambda: app.open(screens.Timeline(keeper)), "l", icon="scroll-text", detail=detail)
        detail = t("Rule on a move, or put a mistake right")
        yield Key(
            "referee", t("Referee"), lambda: app.open(screens.RefereeHub(keeper)), "r", icon="scale", detail=detail
        )

    def lesser_doors(self) -> Iterator[Key]:
        if back := self.back_key():
            yield replace(back, label=back.name)
        if self.position.due and self.keeper.may_review:
            yield Key("review", t("Review"), partial(screens.open_review, self.app), "v", icon="history")
        if self.presenter.has_hints:
            teach = self.opener(screens.OpeningCards, self.sight("").game.opening.position)
            yield Key("teach", t("Teach the game"), teach, "t", icon="graduation-cap")
