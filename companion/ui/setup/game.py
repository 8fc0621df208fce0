"""The first step: the board and the game's own choices, filled in from what the group played last."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.faults import BadBoard
from companion.components.tables import BOARDS, editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.engine.setup import Setup
from companion.record.records import Notes
from companion.saves.group import Regulars, known_group
from companion.saves.history import Cover
from companion.saves.own_box import OwnBox
from companion.saves.saved_game import opening_game
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import screens
from companion.ui.boards import BoardTiles, owned_boards
from companion.ui.drafts import Draft, Party, next_key, party_of
from companion.ui.kit.blocks import Beside, Blocks, Keys, Paragraph, Section
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import PageKind, Steps
from companion.ui.kit.text import Span, Text, joined
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.setup.boards import BoardPicker
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.setup.options import options_key, options_line
from companion.ui.setup.owned import OwnedSheet
from companion.ui.setup.players import PlayersStep, pawns
from companion.ui.setup.regions import regions_step
from companion.ui.shell import Screen, Shell
from companion.words import nouns
from companion.words.boards import board_names
from companion.words.language import t

RECENT_BOARDS = 7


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
    drafted: ClassVar[Kinds] = {"draft": Drafted}
    kind: ClassVar[PageKind] = "overview"
    keeps_dealer = False
    """A game that the app dealt says nothing about the next, which is likely to have a real deck."""

    def _earlier(self, group: Regulars) -> Cover | None:
        own = self.app.sitting.last_real_game()
        return own[1] if own else group.last

    def opened(self) -> None:
        box, group = self.app.folder.box, known_group(self.app.folder, self.app.settings.merged)
        self.titles = board_names(box.boards()) | {key: t(game.title) for key, game in OTHER_GAMES.items()}
        self.played, self.tiles = group.boards, BoardTiles(box, self.titles)
        self.draft: Draft = PowerGridDraft(box, Party(), BOARDS[0])
        self._start_from_box()
        cover = self._earlier(group)
        if cover and (game := opening_game(cover)):
            party = party_of(game.setup, cover.options, self.app.dice)
            party.code = cover.code if self.keeps_dealer else ""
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

    def _box_changed(self) -> None:
        if not self.played:
            self._start_from_box()

    def load_draft(self, data: Data) -> None:
        self.draft = new_draft(self.draft.box, self.draft.party, data["draft"]["board"])
        super().load_draft(data)

    def heading(self) -> str:
        return t("New game")

    def steps(self) -> Steps:
        return self.draft.steps("board")

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.draft.rules(), "different"))

    def choose(self, board: str) -> None:
        draft = self.draft
        if board != draft.board:
            draft = new_draft(draft.box, draft.party, board)
            draft.take_over(self.draft)
            draft.rules()
            self.draft = draft
        if isinstance(draft, PowerGridDraft) and any(map(is_own_box, editions := editions_of(board))):
            title = t("Is it Deluxe's board, with gas, or the expansion board? Choose the edition.")
            self.app.open(Menu(title, draft.set_edition, {edition: nouns.noun(edition) for edition in editions}))

    def pick_board(self) -> None:
        self.app.open(BoardPicker(self.choose, {key: self.titles[key] for key in OTHER_GAMES}))

    def _boards(self) -> Section:
        board, recent = self.draft.board, self.recent
        shown = recent if board in recent else [*recent[:-1], board]
        tiles = [self.tiles.key(key, partial(self.choose, key), on=key == board) for key in shown]
        more = Key("boards", t("More boards"), self.pick_board, "b", tone="lesser", icon="plus")
        owned = Key("owned", t("What you own"), self.opener(OwnedSheet, self._box_changed), icon="package")
        return Section(t("Board"), [Keys([*tiles, more], "tiles")], key=owned, is_bare=True)

    def _beside_edition(self) -> Blocks:
        mid_game, choose = self.draft.party.mid_game, self.draft.set_mid_game
        keys = [
            Key("fresh", t("From the start"), partial(choose, False), on=not mid_game),
            Key("join", t("Join in mid-game"), partial(choose, True), "j", on=mid_game),
        ]
        return [Keys(keys, "choice", t("Begin"))]

    def body(self) -> Blocks:
        parts = self.draft.edition_choice(self.app), self._beside_edition()
        return [self._boards(), Beside([Section("", part, is_bare=True) for part in parts])]

    def summary(self) -> Text:
        return Span(self.draft.lost_variant, "accent") if self.draft.lost_variant else options_line(self.draft)

    def proceed(self) -> None:
        self.draft.fit_party()
        self.app.open(PlayersStep(self.draft))

    def actions(self) -> Iterable[Key]:
        return [options_key(self.app, self.draft), next_key(t("Players"), self.proceed)]


class SameTable(NewGame):
    """The players and options of an earlier game need no asking. The app makes the draws of the setup."""

    keeps_dealer = True

    def __init__(self, key: str, cover: Cover, *, keeps_event: bool = False) -> None:
        """The earlier game's event is kept if that is asked for, or if it was today."""
        super().__init__()
        self.key, self.cover = key, cover
        self._event = cover.event if keeps_event or cover.date == date.today().isoformat() else ""

    def _earlier(self, group: Regulars) -> Cover:
        return self.cover

    def opened(self) -> None:
        super().opened()
        party = self.draft.party
        party.draw_lots(self.app.dice)
        party.hurried, party.event = True, self._event
        party.origin = "next" if self.key == self.app.sitting.game else "new"

    def heading(self) -> str:
        return t("Same table again")

    def status(self) -> str:
        return self._event

    def _beside_edition(self) -> Blocks:
        party = self.draft.party
        seated = pawns(party)
        change = Key("players", t("Change"), super().proceed, "p", icon="pencil", name=t("Change the players"))
        order = Paragraph(joined(seated[chair] for chair in party.ordered))
        return [Section(t("Players, in their first order"), [order], key=change, is_bare=True)]

    def proceed(self) -> None:
        if self.draft.fit_party():
            self.draft.open_own_steps(self.app)
        else:
            super().proceed()

    def actions(self) -> Iterable[Key]:
        return [options_key(self.app, self.draft), next_key(self.draft.own_step() or t("Lay out"), self.proceed)]


def track_fully(app: Shell, keeper: Scorekeeper) -> Screen:
    """Gives the setup by which a light game goes on as a tracked one, from what the light game knows."""
    view = keeper.view()
    party = party_of(view.game.setup, view.options, app.dice)
    party.mid_game, party.event = True, keeper.event
    party.origin = "replacement" if keeper.key == app.sitting.game else "new"
    draft = draft_like(app.folder.box, view.game.setup, party)
    assert isinstance(draft, PowerGridDraft)
    draft.carried, draft.notes = keeper.carried(), Notes(keeper.title, keeper.date)
    return regions_step(draft)
