"""The first step: the board and the game's own choices, filled in from what the group played last."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from companion.components.faults import BadBoard
from companion.components.tables import BOARDS
from companion.engine.facts import Refusal
from companion.engine.setup import Setup
from companion.record.records import Notes
from companion.saves.group import Group, known_group
from companion.saves.history import Cover
from companion.saves.own_box import OwnBox
from companion.saves.saved_game import opening_game
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.drafts import Draft, Party, party_of
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.setup.boards import BoardPicker
from companion.ui.setup.draft import PowerGridDraft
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
    mid_game = False

    def _earlier(self, group: Group) -> Cover | None:
        return group.last

    def opened(self) -> None:
        box, group = self.app.folder.box, known_group(self.app.folder, self.app.settings.merged)
        self.titles = board_names(box.boards()) | {key: t(game.title) for key, game in OTHER_GAMES.items()}
        self.recent = [key for key in dict.fromkeys((*group.boards, *BOARDS)) if key in self.titles][:RECENT_BOARDS]
        self.draft: Draft = PowerGridDraft(box, Party(mid_game=self.mid_game), BOARDS[0])
        cover = self._earlier(group)
        if cover and (game := opening_game(cover)):
            party = party_of(game.setup, cover.options, self.app.dice)
            party.mid_game = self.mid_game
            # A board file that has become faulty since must not stand in the way of another board.
            with suppress(Refusal, BadBoard):
                self.draft = draft_like(box, game.setup, party)

    def heading(self) -> str:
        return t("New game")

    def help(self) -> None:
        self.app.go("rules", self.draft.rules(), "different")

    def choose(self, board: str) -> None:
        draft = new_draft(self.draft.box, self.draft.party, board)
        draft.take_over(self.draft)
        draft.rules()
        self.draft = draft

    def pick_board(self) -> None:
        self.app.open(BoardPicker(self.choose, {key: self.titles[key] for key in OTHER_GAMES}))

    def paint(self, page: Page) -> None:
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
        return [Key("next", t("Next"), self.proceed, primary=True)]


class JoinGame(NewGame):
    mid_game = True

    def heading(self) -> str:
        return t("Join in mid-game")


class SameTable(NewGame):
    """The players and options of an earlier game need no asking. The app makes the draws of the setup."""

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

    def actions(self) -> Iterable[Key]:
        return [Key("players", t("Players and options"), super().proceed, "p"), *super().actions()]


def track_fully(keeper: Scorekeeper, box: OwnBox, dice: Random) -> Screen:
    """A light game goes on as a tracked one, which starts from what the light game knows."""
    view = keeper.view()
    position, party = view.position, party_of(view.game.setup, view.options, dice)
    party.mid_game = True
    draft = draft_like(box, view.game.setup, party)
    assert isinstance(draft, PowerGridDraft)
    draft.carried, draft.notes = keeper.carried(), Notes(keeper.title, keeper.date)
    draft.note = " · ".join(f"{name} ⌂{len(position.players[name].cities)}" for name in position.order)
    return regions_step(draft)
