"""The table screen's layout. Play, the timeline, a referee's trial and a lesson are all views of a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.record.options import Options
from companion.scorekeeper.questions import question
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.board.map import MapView
from companion.ui.board.split import stage_and_desk
from companion.ui.desks.desk import Desk
from companion.ui.kit.canvas import Region
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import wrap
from companion.ui.presenters.choice import presenter_for
from companion.ui.presenters.presenter import Presenter
from companion.ui.shell import Screen
from companion.ui.table.chores import ChoreSheet, paint_chores
from companion.ui.table.overview import Overview
from companion.ui.table.player import PlayerSheet
from companion.ui.table.status import distances, paint_status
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
        others = others if size >= NARROWEST else []
        room = frame.width - len(others) * (size + 1)
        lines = wrap(self.prompt(), room - 2)
        page.y = len(lines) + 2 * frame.look.touch
        paint = page.slab if frame.look.touch else page.fill
        paint(Region(0, 0, room, page.y), setup.colour(self.mover) if self.mover else "chosen")
        for y, line in enumerate(lines, frame.look.touch):
            page.put(1, y, line, "bold")
        for at, name in enumerate(others):
            key = Key(f"first:{name}", pieces.name_chip(setup, name, size), partial(self.tap_player, name))
            page.key(key, Region(room + 1 + at * (size + 1), 0, size, page.y))
        frame.top(page)

    def lay_out_stage(self, frame: Frame, stage: Region) -> None:
        if self.shows_map:
            self.map.paint(frame, stage, self.position.rules.figures.board, self.desk.marks(), self.faces)
            return
        overview = Overview(self.view, self.faces, self.tap_player, self.tap_card)
        for spacing in (3, 2, 1, 0) if frame.look.touch else (1, 0):
            overview.paint(page := frame.page(stage.width - 1 - (stage.width > 50)), spacing)
            if page.y <= stage.height:
                break
        frame.pane("stage", page, stage)

    def lay_out(self, frame: Frame) -> None:
        desk = self.desk
        self.chrome(frame, with_notice=False)
        stage, side = stage_and_desk(frame, watching=type(desk) is Desk)
        if self._lay_out_desk(frame, side, desk):
            self.lay_out_stage(frame, stage)
        else:
            frame.pane("news", self._news(frame, stage.width - 2, "ground"), stage)
        # The notice lies over the stage, so that no key moves from under a finger.
        notice = self.notice_page(frame, stage.width - 2)
        frame.place(notice, stage.split_horizontal(max(0, stage.height - notice.y))[1])

    @property
    def has_map(self) -> bool:
        return bool(self.position.rules.network.links)

    @property
    def shows_map(self) -> bool:
        return self.has_map and (self.desk.wants_map if self.on_map is None else self.on_map)

    def map_key(self) -> Key:
        flip = partial(setattr, self, "on_map", not self.shows_map)
        return Key("map", t("Table") if self.shows_map else t("Map"), flip if self.has_map else None, "m")

    def actions(self) -> Iterable[Key]:
        return [self.map_key()]

    def header(self, frame: Frame) -> None:
        paint_status(frame, self.position, self.status())
        self._paint_prompt(frame)

    def _news(self, frame: Frame, width: int, paper: str) -> Page:
        self.paint_news(news := frame.page(width, paper))
        if self.jobs():
            whole = Region(0, 0, news.width, max(news.y, frame.look.key_height))
            news.tap("chores", whole, self.opener(ChoreSheet, lambda: (self.position, self.jobs())))
        return news

    def _lay_out_desk(self, frame: Frame, region: Region, desk: Desk) -> bool:
        """Chores, controls and the confirmation, from the top down; on a wide desk the controls stand apart.

        False if the chores are too many for the desk, and are to have the stage.
        """
        beside = region.width >= 70
        controls, column = region.split_vertical(region.width * 11 // 20) if beside else (region, region)
        news = self._news(frame, column.width - 2, "panel")
        body, foot = (frame.page(each.width - 2, "panel") for each in (controls, column))
        desk.paint_confirm(foot)
        column, footer = column.split_horizontal(max(0, column.height - foot.y))
        for_news = min(max(news.y, frame.look.key_height), column.height // 2) if news.y else 0
        desk.room = controls.height if beside else column.height - for_news
        desk.paint(body)
        needed = news.y if beside else news.y + body.y
        fits = needed <= column.height or not desk.spares_stage or self.on_map is not None
        if not fits:
            news = frame.page(news.width, "panel")
        if not beside:
            wanted = news.y + bool(news.y and news.y + body.y < column.height)
            share = column.height // 2 if body.y else column.height
            least = min(max(news.y, frame.look.key_height), share) if news.y else 0
            column, controls = column.split_horizontal(max(least, min(wanted, column.height - body.y)))
        frame.pane("news" if fits else "blank", news, column)
        frame.pane("desk", body, controls)
        frame.place(foot, footer)
        return fits
