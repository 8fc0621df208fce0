"""The table screen. Play, the timeline, a referee's trial and a lesson are all views of a table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple
from zlib import crc32

from msgspec.structs import replace

from companion.advice.proxies import Proxy
from companion.components.text import N_
from companion.engine.ending import final_standings
from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move
from companion.engine.position import Position
from companion.record.options import Options
from companion.scorekeeper.questions import question
from companion.scorekeeper.view import View
from companion.ui import pieces, screens
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, Steps, Workspace
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Keepsakes, Sheet
from companion.ui.kit.text import Text
from companion.ui.maps import map_block
from companion.ui.peeking import peek_again
from companion.ui.presenters.choice import presenter_for
from companion.ui.presenters.presenter import Presenter
from companion.ui.shell import Screen
from companion.ui.table.chores import ChoreSheet, chore_blocks, to_do_section
from companion.ui.table.overview import Overview
from companion.ui.table.player import PlayerSheet
from companion.ui.table.spots import Spots, find_spots
from companion.ui.table.status import distances, phase_steps, round_and_step, rule_notes
from companion.ui.table.why import CardSheet
from companion.words import chores, nouns, reference
from companion.words.language import t

BRIEF_PROMPTS = {
    "choose": N_("{player} opens an auction"),
    "bid": N_("{player} bids or passes"),
    "run": N_("Run the plants"),
}
"""By the kind of turn. The desk says the rest."""


class OpenTurn(NamedTuple):
    """A player's half-entered move, and the question that it answers."""

    asked: object
    desk: Desk


def _fingerprint(asked: object) -> int:
    return crc32(repr(asked).encode(errors="replace"))


class TableView(Screen, ABC):
    drafted: ClassVar[Kinds] = {"on_map": bool | None, "early": str}
    lenient = False
    """Whether the desks let an illegal move be put together, for a verdict."""
    suggests = True
    """Whether the desks fill in the likely answer."""
    by_result_only = False
    """Whether an auction must be entered whole, since no bids can follow it."""
    takes_proxies = False
    """Whether bids can be left with the app."""

    def __init__(self) -> None:
        super().__init__()
        self.on_map: bool | None = None
        """None leaves it to the desk."""
        self.peeking = ""
        """Whose secret money is shown, until the next turn."""
        self.early = ""
        """Who is moving ahead of their turn."""
        self.spots = Spots()
        self._turns: dict[str, OpenTurn] = {}
        self._desk: Desk | None = None
        self._options: Options | None = None
        self._turns_seen = 0

    @abstractmethod
    def sight(self, peeking: str) -> View:
        """Returns the game as it may be seen now. It is asked anew for every page."""

    @abstractmethod
    def submit(self, *moves: Move) -> None:
        """Takes the moves that a desk has confirmed. Raises `Refusal`."""

    def submit_with(self, proxies: Sequence[Proxy], *moves: Move) -> None:
        """Takes the moves that a desk has confirmed, with the `proxies` that are to bid after them."""
        self.submit(*moves)

    def let_stand(self, move: Move) -> None:
        """Takes a move that a desk has confirmed and the table excuses."""
        self.submit(move)

    @property
    def view(self) -> View:
        return self.sight(self.peeking)

    @property
    def position(self) -> Position:
        return self.view.position

    @property
    def presenter(self) -> Presenter:
        return presenter_for(self.position)

    def correction_key(self, label: str) -> Key | None:
        return None

    def figure_keys(self, refusal: Refusal) -> list[Key]:
        """Gives the keys that correct the figures behind a refusal."""
        return []

    # Desks

    def may_go_first(self) -> tuple[str, ...]:
        """Returns the people who have yet to move, in a phase that the table may take in any order."""
        view = self.view
        due = view.position.due
        if not (due and view.keeps_score and view.position.rules.flow.turns[due.kind].any_order):
            return ()
        return tuple(name for name in view.position.waiting if name not in view.options.bots)

    def own_turn(self) -> str:
        """Returns the player whose seat this is, if they are due or can get their turn ready."""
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
        if self.early and self.early in self.may_go_first():
            return self.early
        return due.players[0] if due and len(due.players) == 1 else ""

    def new_desk(self, name: str) -> Desk:
        return self.presenter.desk(self, name)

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

    def _open_turn(self, name: str) -> OpenTurn | None:
        """Gives the player's half-entered move, if they are still asked the same."""
        turn = self._turns.get(name)
        return turn if turn and turn.asked == self._asked(name) else None

    def is_desk_outdated(self) -> bool:
        turn = self._open_turn(self.mover)
        return turn is None or turn.desk is not self._desk

    def follow_game(self) -> None:
        """Puts the mover's desk on the screen, and tells it of any change in the game or its options."""
        if self.is_desk_outdated():
            self._turns_seen += 1
            self.turn_changed()
        name = self.mover
        self._turns = {each: turn for each in self._turns if (turn := self._open_turn(each))}
        if name not in self._turns:
            self._turns[name] = OpenTurn(self._asked(name), self.new_desk(name))
        desk, view = self._turns[name].desk, self.view
        if desk.position is not view.position or self._options not in (None, view.options):
            desk.position = view.position
            desk.follow()
        self._desk, self._options = desk, view.options

    def save_draft(self) -> Data:
        desks = {name: (_fingerprint(turn.asked), turn.desk.save_draft()) for name, turn in self._turns.items()}
        return super().save_draft() | {"desks": desks, "peeking": self.peeking}

    def load_draft(self, data: Data) -> None:
        """Restores the drafts of those desks whose questions are still being asked."""
        super().load_draft(data)
        self._turns = {}
        for name, (asked, draft) in data["desks"].items():
            if asked == _fingerprint(self._asked(name)):
                self._turns[name] = OpenTurn(self._asked(name), self.new_desk(name))
                self._turns[name].desk.load_draft(draft)
        self.is_outdated = self.mover not in self._turns
        if not self.is_outdated:
            self._desk, self._options = self._turns[self.mover].desk, self.view.options
            peek_again(self, data["peeking"])

    def turn_changed(self) -> None:
        self.on_map, self.peeking = None, ""

    def forget_desk(self, name: str) -> None:
        self._turns.pop(name, None)
        self.early = ""

    # Taps

    def player_sheet(self, name: str) -> Sheet:
        return PlayerSheet(self.sight, name)

    def card_sheet(self, card: int) -> Sheet:
        return CardSheet(self.view.game, card)

    def player_key(self, name: str) -> Key:
        """Gives what a tap on a player does: it takes them early if they can move now, and else opens their sheet."""
        if name in self.may_go_first() and name != self.mover:
            return Key(f"first:{name}", t("{player} moves first", player=name), partial(setattr, self, "early", name))
        return Key(f"player:{name}", t("All about {player}", player=name), self.opener(self.player_sheet, name))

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

    # The desk

    def jobs(self) -> list[Chore]:
        return list(self.view.game.chores)

    def chores_key(self) -> Key | None:
        """Gives the key that leads to the sums and the rules behind the chores, if there are any."""
        explain = self.opener(ChoreSheet, lambda: (self.position, self.jobs()))
        return Key("chores", t("Why?"), explain, name=t("Why these chores?")) if self.jobs() else None

    def news(self) -> Blocks:
        return [to_do_section(chore_blocks(self.position, self.jobs(), self.spots), self.chores_key())]

    def prompt(self) -> str:
        position = self.position
        if final_standings(position):
            winners = (pieces.short_name(position.rules.setup, name) for name in position.winners)
            return t("The game is over, won by {players}", players=nouns.listed(winners))
        due = position.due
        if due:
            named = (self.mover,) if self.mover and self.view.keeps_score else due.players
            due = replace(due, players=tuple(pieces.short_name(position.rules.setup, name) for name in named))
            if brief := BRIEF_PROMPTS.get(due.kind):
                return t(brief, player=nouns.listed(due.players))
        return nouns.due(due, position.rules)

    def announcement(self) -> str:
        return ". ".join([*(chores.chore(self.position, job) for job in self.jobs()), self.prompt()])

    def _band_colour(self) -> str:
        """Gives the colour of the player whom the band names. With none or several, it is no player's."""
        position = self.position
        winners = position.winners if final_standings(position) else ()
        named = position.due.players if position.due else winners
        if self.mover and self.view.keeps_score:
            named = (self.mover,)
        return position.rules.setup.colour(named[0]) if len(named) == 1 else "grey"

    def band(self) -> Band:
        view, instruction = self.view, self.desk.instruction()
        if view.player not in view.position.players:
            return Band(self.prompt(), instruction, self._band_colour())
        money, due = f"€{view.money(view.player)}", view.position.due
        if due and due.players == (view.player,):
            return Band(self.prompt(), instruction, self._band_colour(), money)
        # Beside another player's name, a bare figure would be read as theirs.
        detail = " · ".join(filter(None, (t("You have {money}", money=money), instruction)))
        return Band(self.prompt(), detail, self._band_colour())

    # The stage

    @property
    def has_map(self) -> bool:
        return bool(self.position.rules.network.links)

    @property
    def shows_map(self) -> bool:
        return self.has_map and (self.desk.wants_map if self.on_map is None else self.on_map)

    def find_spots(self) -> Spots:
        return find_spots(self.position, self.jobs())

    def overview(self) -> Overview:
        mover = self.mover if self.view.keeps_score else ""
        return Overview(self.view, self.presenter, self.player_key, self.tap_card, self.desk.picks(), self.spots, mover)

    def stage(self) -> Blocks:
        """Gives the stage, and finds the `spots`. Only the table's own pieces and markets can have chores marked."""
        position, self.spots = self.position, Spots()
        if self.shows_map:
            board = map_block(position.rules.figures.board, self.desk.marks(), self.presenter)
            return [self.overview().players(is_brief=True), *rule_notes(position, with_tracks=False), board]
        if own := self.desk.stage():
            return own
        self.spots = self.find_spots()
        return self.overview().blocks()

    # The page

    def heading(self) -> str:
        return round_and_step(self.position)

    def steps(self) -> Steps | None:
        return phase_steps(self.position)

    def status(self) -> Text:
        return " · ".join(distances(self.position))

    def body(self) -> Workspace:
        self.follow_game()
        desk, stage = self.desk, self.stage()
        return Workspace(
            stage,
            self.band(),
            [*self.news(), *desk.remarks()],
            desk.controls(),
            desk.confirmation(),
            keeps_places=desk.keeps_places,
            turn=str(self._turns_seen),
        )

    def map_keys(self) -> list[Key]:
        if not self.has_map:
            return []
        flip = partial(setattr, self, "on_map", not self.shows_map)
        if self.shows_map:
            return [Key("map", t("Table"), flip, "m", icon="layout-grid")]
        return [Key("map", t("Map"), flip, "m", icon="map")]

    def bar(self) -> Iterable[Key]:
        return self.map_keys()

    def keepsakes(self) -> Keepsakes | None:
        return self._desk.keepsakes() if self._desk else None

    def search(self) -> Search[Any] | None:
        return self._desk.search() if self._desk else None
