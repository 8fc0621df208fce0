"""The first step: the board and the game's own choices, filled in from what the group played last."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import BadBoard
from companion.components.tables import BOARDS, editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.engine.setup import Setup
from companion.record.records import Notes
from companion.saves.group import Group, known_group
from companion.saves.history import Cover
from companion.saves.own_box import OwnBox
from companion.saves.saved_game import opening_game
from companion.saves.settings import Owned
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.drafts import Draft, Party, party_of
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.setup.boards import BoardPicker
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.setup.owned import owned_boards, paint_owned
from companion.ui.setup.players import PlayersStep
from companion.ui.setup.regions import regions_step
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.boards import board_line, board_names
from companion.words.language import t

RECENT_BOARDS = 4


def new_draft(box: OwnBox, party: Party, board: str) -> Draft:
    kind = OTHER_GAMES[board].draft if board in OTHER_GAMES else PowerGridDraft
    return kind(box, party, board)


def draft_like(box: OwnBox, setup: Setup, party: Party) -> Draft:
    is_there = setup.board in (*BOARDS, *box.boards(), *OTHER_GAMES)
    draft = new_draft(box, party, setup.board if is_there else BOARDS[0])
    if isinstance(draft, PowerGridDraft):
        draft.copy(setup)
    return draft


class NewGame(Screen):
    drafted: ClassVar[Kinds] = {"draft": Drafted, "asks_box": bool}
    mid_game = False
    keeps_dealer = False
    """A game that the app dealt says nothing about the next, which is likely to have a real deck."""

    def _earlier(self, group: Group) -> Cover | None:
        return group.last

    def opened(self) -> None:
        box, group = self.app.folder.box, known_group(self.app.folder, self.app.settings.merged)
        self.titles = board_names(box.boards()) | {key: t(game.title) for key, game in OTHER_GAMES.items()}
        self.played = group.boards
        self.asks_box = self.app.settings.owned is None and group.last is None and not self.mid_game
        self.draft: Draft = PowerGridDraft(box, Party(mid_game=self.mid_game), BOARDS[0])
        self._start_from_box()
        cover = self._earlier(group)
        if cover and (game := opening_game(cover)):
            party = party_of(game.setup, cover.options, self.app.dice)
            party.mid_game, party.code = self.mid_game, cover.code if self.keeps_dealer else ""
            names = [self.app.settings.merged.get(chair.name, chair.name) for chair in party.chairs]
            for chair, name in zip(party.chairs, names, strict=True) if len(set(names)) == len(names) else ():
                chair.typed = name
            if not self.keeps_dealer or game.setup.figures.board.sources.get("links") == "invented":
                party.options = replace(party.options, seed=None)
            # A board file that has become faulty since must not stand in the way of another board.
            with suppress(Refusal, BadBoard):
                self.draft = draft_like(box, game.setup, party)

    @property
    def recent(self) -> list[str]:
        boards = dict.fromkeys((*self.played[:2], *owned_boards(self.app.settings.owned), *self.played, *BOARDS))
        return [key for key in boards if key in self.titles][:RECENT_BOARDS]

    def _start_from_box(self) -> None:
        if (owned := self.app.settings.owned) and owned.editions:
            draft = PowerGridDraft(self.draft.box, self.draft.party, owned_boards(owned)[0])
            draft.set_edition(owned.editions[0])
            self.draft = draft

    def _box_told(self) -> None:
        self.asks_box = False
        # A folder that cannot be written must not stand in the way of a game.
        with suppress(Refusal):
            self.app.change_settings(owned=self.app.settings.owned or Owned())
        if not self.played:
            self._start_from_box()

    def load_draft(self, data: Data) -> None:
        self.draft = new_draft(self.draft.box, self.draft.party, data["draft"]["board"])
        super().load_draft(data)

    def heading(self) -> str:
        return t("New game")

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.draft.rules(), "different"))

    def choose(self, board: str) -> None:
        draft = new_draft(self.draft.box, self.draft.party, board)
        draft.take_over(self.draft)
        draft.rules()
        self.draft = draft
        if isinstance(draft, PowerGridDraft) and any(map(is_own_box, editions := editions_of(board))):
            title = t("Is it Deluxe's board, with gas, or the expansion board? Choose the edition.")
            self.app.open(Menu(title, draft.set_edition, {edition: nouns.noun(edition) for edition in editions}))

    def pick_board(self) -> None:
        self.app.open(BoardPicker(self.choose, {key: self.titles[key] for key in OTHER_GAMES}))

    def paint(self, page: Page) -> None:
        if self.asks_box:
            page.title(t("What is in your box?"))
            paint_owned(page, self.app)
            return
        draft = self.draft
        shown = self.recent if draft.board in self.recent else [*self.recent[:-1], draft.board]
        page.title(t("Board"))
        page.keys(
            [
                *choices("board", {key: self.titles[key] for key in shown}, draft.board, self.choose),
                Key("boards", t("All boards"), self.pick_board, "b"),
            ]
        )
        page.label(board_line(draft.board))
        draft.paint_choices(page, self.app)

    def fit_party(self) -> bool:
        """False if the number of players had to change."""
        counts, party = self.draft.player_counts(), self.draft.party
        if not (fits := len(party.chairs) in counts):
            party.resize(counts[0])
        return fits

    def proceed(self) -> None:
        self.fit_party()
        self.app.open(PlayersStep(self.draft))

    def actions(self) -> Iterable[Key]:
        if self.asks_box:
            return [Key("next", t("Next"), self._box_told, primary=True)]
        return [*self._other_keys(), Key("next", t("Next"), self.proceed, primary=True)]

    def _other_keys(self) -> Iterable[Key]:
        return [Key("owned", t("What you own"), partial(setattr, self, "asks_box", True))]


class JoinGame(NewGame):
    mid_game = True

    def heading(self) -> str:
        return t("Join in mid-game")


class SameTable(NewGame):
    """The players and options of an earlier game need no asking. The app makes the draws of the setup."""

    keeps_dealer = True

    def __init__(self, cover: Cover) -> None:
        super().__init__()
        self.cover = cover

    def _earlier(self, group: Group) -> Cover:
        return self.cover

    def opened(self) -> None:
        super().opened()
        self.draft.party.draw_lots(self.app.dice)
        self.draft.party.hurried = True

    def heading(self) -> str:
        return f"{t('Same table again')} · {nouns.listed(chair.name for chair in self.draft.party.ordered)}"

    def proceed(self) -> None:
        if self.fit_party():
            self.draft.open_own_steps(self.app)
        else:
            super().proceed()

    def _other_keys(self) -> Iterable[Key]:
        return [Key("players", t("Players and options"), super().proceed, "p")]


def track_fully(keeper: Scorekeeper, box: OwnBox, dice: Random) -> Screen:
    """A light game goes on as a tracked one, which starts from what the light game knows."""
    view = keeper.view()
    party = party_of(view.game.setup, view.options, dice)
    party.mid_game = True
    draft = draft_like(box, view.game.setup, party)
    assert isinstance(draft, PowerGridDraft)
    draft.carried, draft.notes = keeper.carried(), Notes(keeper.title, keeper.date, event=keeper.event)

    return regions_step(draft)
