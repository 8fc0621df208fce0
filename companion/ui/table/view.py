"""The table screen's layout. Play, the timeline, a referee's trial and a lesson are all views of a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from typing import Any, ClassVar, NamedTuple
from zlib import crc32

from msgspec.structs import replace

from companion.engine.ending import final_standings
from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.record.options import Options
from companion.scorekeeper.questions import question
from companion.scorekeeper.view import View
from companion.ui import pieces, screens
from companion.ui.board.map import MapView, drafting
from companion.ui.desks.desk import Desk, Picks
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import banner
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import wrap
from companion.ui.peeking import peek_again
from companion.ui.presenters.choice import presenter_for
from companion.ui.presenters.presenter import WIDE, Presenter
from companion.ui.shell import Screen
from companion.ui.table.chores import ChoreSheet, paint_chores
from companion.ui.table.layout import is_compact, lay_out_compact, lay_out_roomy
from companion.ui.table.overview import TIGHTEST, Overview
from companion.ui.table.player import PlayerSheet
from companion.ui.table.spots import Spots, find_spots
from companion.ui.table.status import distances, paint_rule_notes, paint_status, say_status
from companion.ui.table.why import CardSheet
from companion.words import chores, nouns, reference
from companion.words.language import t

ROWS_FOR_SPOTS = 24
"""A stage that has them shows the whole table of any game without scrolling."""
PROMPT_ROOM = 24
"""Columns that the prompt keeps beside the keys of the players who can move early."""


class Turn(NamedTuple):
    """A player's half-entered move, and the question that it answers."""

    asked: object
    desk: Desk


def _fingerprint(asked: object) -> int:
    return crc32(repr(asked).encode(errors="replace"))


class TableView(Screen, ABC):
    drafted: ClassVar[Kinds] = {"map": Drafted, "on_map": bool | None, "early": str}
    lenient = False
    """Whether the desks let an illegal move be put together, for a verdict."""
    suggests = True
    """Whether the desks fill in the likely answer."""
    by_result_only = False
    """Whether an auction must be entered whole, since no bids can follow it."""

    def __init__(self) -> None:
        super().__init__()
        self.map = MapView()
        self.on_map: bool | None = None
        """None leaves it to the desk."""
        self.peeking = ""
        """Whose secret money is shown, until the next turn."""
        self.early = ""
        """Who is moving ahead of their turn."""
        self.spots = Spots()
        self._turns: dict[str, Turn] = {}
        self._desk: Desk | None = None
        self._options: Options | None = None
        self._drafting: Search[Any] | None = None
        self._drafted_for = Region()
        self._spacings: dict[tuple[tuple[int, int], bool], int] = {}
        """For each size of stage, the last that the table fitted in. Trying them all takes too long for every tap."""
        self.is_compact = False

    @abstractmethod
    def sight(self, peeking: str) -> View:
        """The game as it may be seen now. It is asked anew for every painting."""

    @abstractmethod
    def submit(self, *moves: Move) -> None:
        """A desk has confirmed these moves. Raises `Refusal`."""

    def let_stand(self, move: Move) -> None:
        """A desk has confirmed a move that the table excuses."""
        self.submit(move)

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
        """Identifies the question put to this player. Looking at their money does not change it."""
        position = self.sight("").position
        return (
            question(position, name)
            if name
            else (position.round, position.phase, position.due and position.due.kind, position.market)
        )

    @property
    def desk(self) -> Desk:
        """The desk on the screen, as `follow_game` has left it."""
        assert self._desk
        return self._desk

    def _open_turn(self, name: str) -> Turn | None:
        """Gives the player's half-entered move, if they are still asked the same."""
        turn = self._turns.get(name)
        return turn if turn and turn.asked == self._asked(name) else None

    def is_desk_outdated(self) -> bool:
        turn = self._open_turn(self.mover)
        return turn is None or turn.desk is not self._desk

    def follow_game(self) -> None:
        """Puts the mover's desk on the screen, and tells it of any change in the game or its options."""
        if self.is_desk_outdated():
            self.turn_changed()
        name = self.mover
        self._turns = {each: turn for each in self._turns if (turn := self._open_turn(each))}
        if name not in self._turns:
            self._turns[name] = Turn(self._asked(name), self.new_desk(name))
        desk, view = self._turns[name].desk, self.view
        if desk.position is not view.position or self._options not in (None, view.options):
            desk.position = view.position
            desk.follow()
        self._desk, self._options = desk, view.options

    def save_draft(self) -> Data:
        desks = {name: (_fingerprint(turn.asked), turn.desk.save_draft()) for name, turn in self._turns.items()}
        return super().save_draft() | {"desks": desks, "peeking": self.peeking}

    def load_draft(self, data: Data) -> None:
        """Only the desks whose questions are still being asked get their drafts."""
        super().load_draft(data)
        self._turns = {}
        for name, (asked, draft) in data["desks"].items():
            if asked == _fingerprint(self._asked(name)):
                self._turns[name] = Turn(self._asked(name), self.new_desk(name))
                self._turns[name].desk.load_draft(draft)
        self.is_outdated = self.mover not in self._turns
        if not self.is_outdated:
            self._desk, self._options = self._turns[self.mover].desk, self.view.options
            peek_again(self, data["peeking"])

    def turn_changed(self) -> None:
        self.on_map, self.peeking = None, ""
        self.offsets.clear()

    def forget_desk(self, name: str) -> None:
        self._turns.pop(name, None)
        self.early = ""

    # Taps

    def player_sheet(self, name: str) -> Sheet:
        return PlayerSheet(self.sight, name)

    def card_sheet(self, card: int) -> Sheet:
        return CardSheet(self.view.game, card)

    def tap_player(self, name: str) -> None:
        if name in self.may_go_first() and name != self.mover:
            self.early = name
        else:
            self.app.open(self.player_sheet(name))

    def tap_card(self, card: int) -> None:
        if not self.desk.pick_card(card):
            self.app.open(self.card_sheet(card))

    def typed(self, letter: str) -> None:
        self.follow_game()
        self.desk.typed(letter)

    def help(self) -> None:
        position = self.position
        self.app.open(screens.RulesSheet(position.rules, reference.PHASE_TOPICS.get(position.phase, position.phase)))

    def _show_rule(self, topic: str) -> None:
        self.app.open(screens.RulesSheet(self.position.rules, topic))
        self.app.sheet.door = "help"

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        rules = self.position.rules
        topic = reference.topic_of(rules, refusal.rule)
        return (Key("why", t("The rule"), partial(self._show_rule, topic), "w"),) if topic else ()

    # Painting

    def jobs(self) -> list[Chore]:
        return list(self.view.game.chores)

    def paint_news(self, page: Page) -> None:
        paint_chores(page, self.position, self.jobs(), spots=self.spots)

    def prompt(self) -> str:
        position = self.position
        if final_standings(position):
            return t("The game is over, won by {players}", players=nouns.listed(position.winners))
        is_early = position.due and self.mover and self.view.keeps_score
        due = replace(position.due, players=(self.mover,)) if position.due and is_early else position.due
        return nouns.due(due, position.rules)

    def announcement(self) -> str:
        return ". ".join([*(chores.chore(self.position, job) for job in self.jobs()), self.prompt()])

    def for_the_page(self) -> dict[str, str]:
        return self.desk.for_the_page()

    def status(self) -> list[str]:
        return distances(self.position)

    def _band_colour(self) -> str:
        """That of the player whom the band names. With none or several, it is no player's."""
        position = self.position
        winners = position.winners if final_standings(position) else ()
        named = position.due.players if position.due else winners
        if self.mover and self.view.keeps_score:
            named = (self.mover,)
        return position.rules.setup.colour(named[0]) if len(named) == 1 else "grey"

    def _paint_prompt(self, frame: Frame) -> None:
        setup, page = self.position.rules.setup, frame.page(frame.width)
        others = [name for name in self.may_go_first() if name != self.mover]
        size = min(12, (frame.width - PROMPT_ROOM) // max(1, len(others)) - 1)
        air = int(frame.look.touch and not frame.look.is_short)
        others = others if size >= NARROWEST and not frame.look.is_short else []
        room = frame.width - len(others) * (size + 1)
        lines = wrap(self.prompt(), room - 2)
        page.y = len(lines) + 2 * air
        region, paper = Region(0, 0, room, page.y), self._band_colour()
        (page.slab if air else page.fill)(region, paper)
        for y, line in enumerate(lines, air):
            page.put(1, y, line, "bold")
        banner(page, region, self.prompt(), paper)
        for at, name in enumerate(others):
            key = Key(f"first:{name}", pieces.name_chip(setup, name, size), partial(self.tap_player, name))
            page.key(key, Region(room + 1 + at * (size + 1), 0, size, page.y))
        frame.top(page)

    def _overview(self, picks: Picks) -> Overview:
        return Overview(self.view, self.faces, self.tap_player, self.tap_card, picks, self.spots)

    def _table_page(self, frame: Frame, stage: Region, picks: Picks) -> Page:
        """Paints the table as roomily as fits the stage, or else as tightly as it can."""
        room = stage.size, bool(self.spots.groups)
        roomiest = self._spacings.get(room, 3 if frame.look.touch else 1)
        # A table that has the stage to itself scrolls rather than lose its pictures and its finger-high rows.
        for spacing in range(roomiest, (TIGHTEST if self.spots.groups else 0) - 1, -1):
            self._spacings[room] = spacing
            self._overview(picks).paint(page := frame.page(stage.width - 1 - (stage.width > 50)), spacing)
            if page.y <= stage.height:
                break
        return page

    def table_fits(self, frame: Frame, stage: Region) -> bool:
        return self._table_page(frame, stage, Picks()).y <= stage.height

    def spots_on(self, frame: Frame, stage: Region) -> Spots:
        """Gives the chores that this stage can show where they happen."""
        has_room = stage.width - 2 >= WIDE and stage.height >= ROWS_FOR_SPOTS
        return find_spots(self.position, self.jobs()) if has_room and not self.fills_stage else Spots()

    def lay_out_stage(self, frame: Frame, stage: Region) -> None:
        if self.shows_map:
            self.map.paint(frame, stage, self.position.rules.figures.board, self.desk.marks(), self.faces)
        else:
            frame.pane("stage", self._table_page(frame, stage, self.desk.picks()), stage)

    def paint_table(self, page: Page) -> None:
        if page.look.is_short:
            say_status(page, self.position, self.status())
        self._overview(Picks()).paint(page, 2 if page.look.touch else 1)

    def lay_out(self, frame: Frame) -> None:
        self.follow_game()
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
        own = self._desk.search() if self._desk else None
        return own if own and own.running else self._drafting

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
        top = page.y
        if self.shows_map:
            paint_rule_notes(page, self.position, with_tracks=False)
        self.paint_news(page)
        if self.jobs():
            page.y = max(page.y, top + page.look.key_height)
            page.tap(
                "chores",
                Region(0, top, page.width, page.y - top),
                self.opener(ChoreSheet, lambda: (self.position, self.jobs())),
                name=t("Tap a chore for its rule"),
            )
        return page
