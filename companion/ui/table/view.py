"""The table screen's layout. Play, the timeline, a referee's trial and a lesson are all views of a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.record.options import Options
from companion.scorekeeper.questions import question
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.board.map import MapView, drafting
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import banner
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import wrap
from companion.ui.presenters.choice import presenter_for
from companion.ui.presenters.presenter import Presenter
from companion.ui.shell import Screen
from companion.ui.table.chores import ChoreSheet, paint_chores
from companion.ui.table.layout import is_compact, lay_out_compact, lay_out_roomy
from companion.ui.table.overview import Overview
from companion.ui.table.player import PlayerSheet
from companion.ui.table.status import distances, paint_status, say_status
from companion.ui.table.why import CardSheet
from companion.words import nouns, reference
from companion.words.language import t

PROMPT_ROOM = 24
"""Columns that the prompt keeps beside the keys of the players who can move early."""


class TableView(Screen, ABC):
    lenient = False
    """Whether the desks let an illegal move be put together, for a verdict."""
    suggests = True
    """Whether the desks fill in the likely answer."""

    def __init__(self) -> None:
        super().__init__()
        self.map = MapView()
        self.on_map: bool | None = None
        """None leaves it to the desk."""
        self.peeking = ""
        """Whose secret money is shown, until the next turn."""
        self.early = ""
        """Who is moving ahead of their turn."""
        self._desks: dict[str, tuple[object, Desk]] = {}
        self._shown: tuple[Desk, Options] | None = None
        self._drafting: Search[Any] | None = None
        self._drafted_for = Region()
        self._spacings: dict[tuple[int, int], int] = {}
        """For each size of stage, the last that the table fitted in. Trying them all takes too long for every tap."""
        self.is_compact = False

    @abstractmethod
    def sight(self, peeking: str) -> View:
        """The game as it may be seen now. It is asked anew for every painting."""

    @abstractmethod
    def submit(self, *moves: Move) -> None:
        """A desk has confirmed these moves. Raises `Refusal`."""

    @property
    def view(self) -> View:
        return self.sight(self.peeking)

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def faces(self) -> Presenter:
        return presenter_for(self.position)

    def correction_key(self, label: str) -> Key | None:
        return None

    # Desks

    def may_go_first(self) -> tuple[str, ...]:
        """The people who have yet to move, in a phase that the table may take in any order."""
        view = self.view
        due = view.position.due
        if not (due and view.keeps_score and view.position.rules.flow.turns[due.kind].any_order):
            return ()
        return tuple(name for name in view.position.waiting if name not in view.options.bots)

    def own_turn(self) -> str:
        """The player whose seat this is, if they are due or can get their turn ready."""
        position, name = self.position, self.view.player
        if not (due := position.due):
            return ""
        can_prepare = position.rules.flow.turns[due.kind].any_order and name in position.waiting
        return name if name in due.players or can_prepare else ""

    @property
    def mover(self) -> str:
        due = self.position.due
        if own := self.own_turn():
            return own
        if self.early in self.may_go_first():
            return self.early
        return due.players[0] if due and len(due.players) == 1 else ""

    def new_desk(self, name: str) -> Desk:
        return self.faces.desk(self, name)

    def _asked(self, name: str) -> object:
        """Looking at one's own money asks no new question."""
        position = self.sight("").position
        return (
            question(position, name)
            if name
            else (position.round, position.phase, position.due and position.due.kind, position.market)
        )

    @property
    def desk(self) -> Desk:
        """Each player's half-entered move stays for as long as they are asked the same."""
        name = self.mover
        self._desks = {each: kept for each, kept in self._desks.items() if kept[0] == self._asked(each)}
        if not (self._shown and name in self._desks and self._shown[0] is self._desks[name][1]):
            self.turn_changed()
        if name not in self._desks:
            self._desks[name] = self._asked(name), self.new_desk(name)
        desk, view = self._desks[name][1], self.view
        has_other_options = self._shown is not None and self._shown[1] != view.options
        if desk.position is not view.position or has_other_options:
            desk.position = view.position
            desk.follow()
        self._shown = desk, view.options
        return desk

    def turn_changed(self) -> None:
        self.on_map, self.peeking = None, ""
        self.offsets.clear()

    def forget_desk(self, name: str) -> None:
        self._desks.pop(name, None)
        self.early = ""

    # Taps

    def player_sheet(self, name: str) -> Sheet:
        return PlayerSheet(self.sight, name)

    def tap_player(self, name: str) -> None:
        if name in self.may_go_first() and name != self.mover:
            self.early = name
        else:
            self.app.open(self.player_sheet(name))

    def tap_card(self, card: int) -> None:
        if not self.desk.pick_card(card):
            self.app.open(CardSheet(self.view.game, card))

    def typed(self, letter: str) -> None:
        self.desk.typed(letter)

    def help(self) -> None:
        position = self.position
        self.app.go("rules", position.rules, reference.PHASE_TOPICS.get(position.phase, position.phase))

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        rules = self.position.rules
        topic = reference.topic_of(rules, refusal.rule)
        return (Key("why", t("The rule"), self.app.link("rules", rules, topic), "w"),) if topic else ()

    # Painting

    def jobs(self) -> list[Chore]:
        return list(self.view.game.chores)

    def paint_news(self, page: Page) -> None:
        paint_chores(page, self.position, self.jobs())

    def prompt(self) -> str:
        position = self.position
        is_early = position.due and self.mover and self.view.keeps_score
        due = replace(position.due, players=(self.mover,)) if position.due and is_early else position.due
        return nouns.due(due, position.rules)

    def status(self) -> list[str]:
        return distances(self.position)

    def _paint_prompt(self, frame: Frame) -> None:
        setup, page = self.position.rules.setup, frame.page(frame.width)
        others = [name for name in self.may_go_first() if name != self.mover]
        size = min(12, (frame.width - PROMPT_ROOM) // max(1, len(others)) - 1)
        air = int(frame.look.touch and not frame.look.is_short)
        others = others if size >= NARROWEST and not frame.look.is_short else []
        room = frame.width - len(others) * (size + 1)
        lines = wrap(self.prompt(), room - 2)
        page.y = len(lines) + 2 * air
        region, paper = Region(0, 0, room, page.y), setup.colour(self.mover) if self.mover else "chosen"
        (page.slab if air else page.fill)(region, paper)
        for y, line in enumerate(lines, air):
            page.put(1, y, line, "bold")
        banner(page, region, self.prompt(), paper)
        for at, name in enumerate(others):
            key = Key(f"first:{name}", pieces.name_chip(setup, name, size), partial(self.tap_player, name))
            page.key(key, Region(room + 1 + at * (size + 1), 0, size, page.y))
        frame.top(page)

    def lay_out_stage(self, frame: Frame, stage: Region) -> None:
        if self.shows_map:
            self.map.paint(frame, stage, self.position.rules.figures.board, self.desk.marks(), self.faces)
            return
        overview = Overview(self.view, self.faces, self.tap_player, self.tap_card)
        roomiest = self._spacings.get(stage.size, 3 if frame.look.touch else 1)
        for spacing in range(roomiest, -1, -1):
            self._spacings[stage.size] = spacing
            overview.paint(page := frame.page(stage.width - 1 - (stage.width > 50)), spacing)
            if page.y <= stage.height:
                break
        frame.pane("stage", page, stage)

    def paint_table(self, page: Page) -> None:
        if page.look.is_short:
            say_status(page, self.position, self.status())
        Overview(self.view, self.faces, self.tap_player, self.tap_card).paint(page, 2 if page.look.touch else 1)

    def lay_out(self, frame: Frame) -> None:
        desk, self.is_compact = self.desk, is_compact(frame)
        stage = (lay_out_compact if self.is_compact else lay_out_roomy)(self, frame, desk)
        if frame.look.aspect and self.has_map and not self.is_compact and self._drafted_for != stage:
            self._drafted_for = stage
            self._drafting = drafting(frame, stage, self.position.rules.figures.board, self.faces)
        # The notice lies over the stage, so that no key moves from under a finger.
        notice = self.notice_page(frame, stage.width - 2)
        top = max(0, stage.bottom - notice.y)
        frame.place(notice, Region(stage.x, top, stage.width, notice.y))

    def search(self) -> Search[Any] | None:
        return self._drafting

    @property
    def fills_stage(self) -> bool:
        """Whether the stage shows something that cannot scroll with the controls."""
        return self.shows_map

    @property
    def has_map(self) -> bool:
        return bool(self.position.rules.network.links)

    @property
    def shows_map(self) -> bool:
        return self.has_map and (self.desk.wants_map and not self.is_compact if self.on_map is None else self.on_map)

    def map_key(self) -> Key:
        flip = partial(setattr, self, "on_map", not self.shows_map)
        return Key("map", t("Table") if self.shows_map else t("Map"), flip if self.has_map else None, "m")

    def actions(self) -> Iterable[Key]:
        return [self.map_key()]

    def header(self, frame: Frame) -> None:
        """A short screen has the status line above the table, where it scrolls."""
        if not frame.look.is_short:
            paint_status(frame, self.position, self.status())
        self._paint_prompt(frame)

    def news(self, page: Page) -> Page:
        self.paint_news(page)
        if self.jobs():
            page.y = max(page.y, page.look.key_height)
            page.tap(
                "chores",
                Region(0, 0, page.width, page.y),
                self.opener(ChoreSheet, lambda: (self.position, self.jobs())),
            )
        return page
