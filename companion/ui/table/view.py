"""The table screen's layout. Play, the timeline, a referee's trial and a lesson are all views of a table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial

from textual.geometry import Region

from companion.engine.facts import Chore, Refusal
from companion.engine.journal import Game
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.saves.history import Options
from companion.ui import pieces
from companion.ui.board.map import MapView
from companion.ui.board.split import stage_and_desk
from companion.ui.desks.desk import Desk
from companion.ui.desks.turns import desk_for
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span, joined, width, wrap
from companion.ui.table.chores import ChoreSheet, paint_chores
from companion.ui.table.overview import paint_overview
from companion.ui.table.why import CardSheet, PlayerSheet
from companion.words import nouns, reference
from companion.words.language import t


class TableView(Sheet, ABC):
    lenient = False
    """Whether the desks let an illegal move be put together, for a verdict."""
    suggests = True
    """Whether the desks fill in the likely answer."""

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__()
        self.game, self.options = game, options
        self.map = MapView()
        self.on_map: bool | None = None
        """None leaves it to the desk."""
        self.peeking = ""
        """Whose secret money is shown, until the next move."""
        self._desk: Desk | None = None

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def desk(self) -> Desk:
        if self._desk is None or self._desk.position is not self.position:
            self.on_map, self.peeking = None, ""
            self.offsets.clear()
            self._desk = self.new_desk()
        return self._desk

    def new_desk(self) -> Desk:
        return desk_for(self)

    @abstractmethod
    def submit(self, *moves: Move) -> None:
        """A desk has confirmed these moves. Raises `Refusal`."""

    def is_secret(self, name: str) -> bool:
        return self.options.secret and self.position.phase != "over" and name != self.peeking

    def money(self, name: str) -> str:
        player = self.position.players[name]
        return "?" if "money" in player.unknown else pieces.HIDDEN if self.is_secret(name) else str(player.money)

    def jobs(self) -> list[Chore]:
        return list(self.game.chores)

    def paint_news(self, page: Page) -> None:
        paint_chores(page, self.position, self.jobs())

    def prompt(self) -> str:
        return nouns.due(self.position.due)

    def ask_player(self, name: str) -> None:
        self.app.open(PlayerSheet(self.game, name, secret=self.is_secret(name)))

    def ask_card(self, card: int) -> None:
        if not self.desk.pick_card(card):
            self.app.open(CardSheet(self.game, card))

    def typed(self, letter: str) -> None:
        self.desk.typed(letter)

    def help(self) -> None:
        position = self.position
        self.app.show_rules(position.rules, reference.PHASE_TOPICS.get(position.phase, position.phase))

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        rules = self.position.rules
        topic = reference.topic_of(rules, refusal.rule)
        return (Key("why", t("The rule"), partial(self.app.show_rules, rules, topic), "w"),) if topic else ()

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

    def _distances(self) -> list[str]:
        position, rules = self.position, self.position.rules
        found = []
        if position.step == 1 and rules.variant.has_steps:
            found.append(t("Step 2 in {count}", count=max(0, rules.step2_cities - position.most_cities)))
        found.append(t("End in {count}", count=max(0, rules.end_cities - position.most_cities)))
        return [*found, t("Deck {count}", count=position.deck.size() if position.deck.counted else "?")]

    def header(self, frame: Frame) -> None:
        position, page = self.position, frame.page(frame.width - 2, "panel")
        number = "?" if "round" in position.unknown else position.round
        left = Span(t("Round {round} · Step {step}", round=number, step=position.step), "bold")
        right = Span(" · ".join(self._distances()), "muted")
        now = Span(f" {nouns.phase(position)} ", "bold on chosen")
        phases = [
            now if name == position.phase else Span(nouns.phase(position, name), "muted")
            for name in position.rules.flow.phases
        ]
        status = joined([left, *phases], "  ")
        if width([*status, right]) + 2 > page.width or position.phase == "over":
            status = joined([left, now], " ")
        if width([*status, right]) < page.width:
            page.put(page.width - width(right), 0, right)
            page.say(status)
        else:
            page.say([*status, " ", right])
        frame.top(page)
        self._paint_prompt(frame)

    def _paint_prompt(self, frame: Frame) -> None:
        due, page = self.position.due, frame.page(frame.width)
        colour = self.position.rules.setup.colour(due.players[0]) if due and len(due.players) == 1 else "chosen"
        lines = wrap(self.prompt(), frame.width - 2)
        page.y = len(lines) + 2 * frame.look.touch
        (page.slab if frame.look.touch else page.fill)(Region(0, 0, frame.width, page.y), colour)
        for y, line in enumerate(lines, frame.look.touch):
            page.put(1, y, line, "bold")
        frame.top(page)

    def lay_out(self, frame: Frame) -> None:
        desk = self.desk
        self.chrome(frame, with_notice=False)
        stage, side = stage_and_desk(frame, watching=type(desk) is Desk)
        news_fit = self._lay_out_desk(frame, side, desk)
        if not news_fit:
            frame.pane("news", self._news(frame, stage.width - 2, "ground"), stage)
        elif self.shows_map:
            self.map.paint(frame, stage, self.position.rules.figures.board, desk.marks(), self.position)
        else:
            self._lay_out_overview(frame, stage)
        # The notice lies over the stage, so that no key moves from under a finger.
        notice = self.notice_page(frame, stage.width - 2)
        frame.place(notice, stage.split_horizontal(max(0, stage.height - notice.y))[1])

    def _lay_out_overview(self, frame: Frame, stage: Region) -> None:
        for spacing in (3, 2, 1, 0) if frame.look.touch else (1, 0):
            paint_overview(page := frame.page(stage.width - 1 - (stage.width > 50)), self, spacing)
            if page.y <= stage.height:
                break
        frame.pane("stage", page, stage)

    def _news(self, frame: Frame, width: int, paper: str) -> Page:
        self.paint_news(news := frame.page(width, paper))
        if jobs := self.jobs():
            whole = Region(0, 0, news.width, max(news.y, frame.look.key_height))
            news.tap("chores", whole, self.opener(ChoreSheet, self.position, jobs))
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
        desk.room = controls.height if beside else column.height - min(news.y, column.height // 2)
        desk.paint(body)
        fits = news.y + body.y * (not beside) <= column.height or not desk.spares_stage or self.on_map is not None
        if not fits:
            news = frame.page(news.width, "panel")
        if not beside:
            wanted = news.y + bool(news.y and news.y + body.y < column.height)
            least = min(max(news.y, frame.look.key_height * bool(news.y)), column.height * (1 + (not body.y)) // 2)
            column, controls = column.split_horizontal(max(least, min(wanted, column.height - body.y)))
        frame.pane("news" if fits else "blank", news, column)
        frame.pane("desk", body, controls)
        frame.place(foot, footer)
        return fits
