"""The end: the winner, the standings and what decided them, the race, and keys to keep the result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from companion.engine.catching_up import PLAY_ON
from companion.engine.ending import can_play_on, decider, final_standings, guessed_pieces, lacks_pieces, money_wanted
from companion.engine.moves import Confirm, Move
from companion.engine.position import Position
from companion.ui import pieces, screens
from companion.ui.desks.desk import Desk
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.files import poster_key
from companion.ui.keepsakes import decided_by, keepsakes_of, poster, standing_figures, standing_heads, the_race, who_won
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Heading, Keys, Note, Paragraph, Section
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.keys import Key, nothing
from companion.ui.kit.sheet import Keepsakes
from companion.ui.kit.text import Icon, Span, Text, joined
from companion.ui.pieces import PiecePresenter
from companion.ui.shell import Shell
from companion.words import guesses
from companion.words.language import t

MOST_FACES = 12
"""With more cards in the standings, each is shown by its number alone."""


def plant_cells(position: Position, presenter: PiecePresenter, names: Iterable[str]) -> list[Text]:
    """Gives the cards of each of these players, or nothing if no cards are known."""
    held = [position.players[name].plants for name in names]
    show = presenter.face if sum(map(len, held)) <= MOST_FACES else presenter.chip
    return [joined(map(show, cards)) for cards in held] if any(held) else []


def standings_blocks(position: Position, presenter: PiecePresenter | None = None) -> Blocks:
    """Gives who has won and by what, and the standings. With `presenter`, they show each player's plants."""
    standings, (powered, money, cities) = position.standings, standing_heads()
    columns = [Column(""), Column(t("Player")), Column(powered, "figure"), Column(money, "figure")]
    plants = plant_cells(position, presenter, (each.player for each in standings)) if presenter else []
    # Beside the plants, the cities get a column only where they break a tie.
    has_cities = not plants or decider(standings) in ("cities", "shared")
    columns += [Column(cities, "number")] if has_cities else []
    columns += [Column(t("Plants"), "number")] if plants else []
    rows: list[list[Cell]] = [
        [
            Icon("trophy", "1") if each.place == 1 else Span(str(each.place), "muted"),
            pieces.pawn(position.rules.setup, each.player),
            *standing_figures(position, each)[: 3 if has_cities else 2],
            *plants[at : at + 1],
        ]
        for at, each in enumerate(standings)
    ]
    return [Heading(who_won(position), decided_by(position)), DataTable(columns, rows)]


def tie_blocks(app: Shell, position: Position, names: Sequence[str], submit: Callable[[Move], object] | None) -> Blocks:
    """Asks for these players' money. A screen that may enter nothing has no `submit`."""

    def key(name: str) -> Key:
        ask = (lambda: app.open(MoneyPad(name, submit))) if submit else None
        spoken = t("How much money does {player} have?", player=name)
        return Key(f"money:{name}", pieces.pawn(position.rules.setup, name), ask, name=spoken)

    question = t("They tie on cities powered, so money decides. Tap each name, and enter their money.")
    return [Paragraph(question, "lead"), Keys([key(name) for name in names])]


def next_game_keys(app: Shell) -> list[Key]:
    """Gives the key that sets the same table's next game up, unless this game is practice or another table's."""
    keeper, room = app.keeper, app.folder.room
    if not (keeper and app.keeps_score and keeper.view().options.counts):
        return []
    if room.playing(keeper.key) not in (None, app.sitting.table):
        return []

    def set_up() -> None:
        app.open(screens.SameTable(keeper.key, keeper.cover, keeps_event=True))

    return [Key("next-game", t("Next game"), set_up, "n", primary=True, detail=keeper.event)]


class ResultDesk(Desk):
    """The standings and the race. It first asks for whatever a place still depends on."""

    def prepare(self) -> None:
        self.follow()

    def follow(self) -> None:
        self.standings = final_standings(self.position)
        self._race = the_race(self.host.view.game) if self.standings else None

    def _poster(self) -> Poster:
        return poster(self.host.view.game, self.host.presenter)

    def keepsakes(self) -> Keepsakes | None:
        keeper = self.host.app.keeper
        return keepsakes_of(keeper, self.host.view, self.host.presenter) if keeper and self.standings else None

    def stage(self) -> Blocks | None:
        """Gives nothing while there is a question, since the pieces are checked against the players' rows."""
        if not self.standings:
            return None
        standings = standings_blocks(self.position, self.host.presenter)
        return [Section("", standings, is_needed=True), Section("", [self._race])]

    def _question(self) -> Blocks:
        host, position = self.host, self.position
        submit = host.submit if host.view.keeps_score else None
        if lacks_pieces(position):
            text = t("The result needs everyone's plants and fuel.")
            return [Paragraph(text, "lead"), Keys(list(filter(None, [host.correction_key(t("Enter them"))])))]
        if guessed := guessed_pieces(position):
            text = t(
                "The result rests on guesses. Check them against the table: {figures}", figures=guesses.figures(guessed)
            )
            confirm = submit and partial(submit, Confirm(with_money=False))
            agree = Key("guesses-right", t("That is right"), confirm, "t") if confirm else None
            return [Paragraph(text, "lead"), Keys(list(filter(None, [agree, host.correction_key(t("Catch up"))])))]
        return tie_blocks(host.app, position, money_wanted(position), submit)

    def controls(self) -> Blocks:
        return [Keys(list(self._looks_back()), "list")] if self.standings else self._question()

    def _looks_back(self) -> Iterator[Key]:
        app, view = self.host.app, self.host.view
        if (keeper := app.keeper) and keeper.may_review:
            detail = t("Who was winning when, and the turning points")
            yield Key("review", t("Review"), partial(screens.open_review, app), "v", icon="history", detail=detail)
        detail = t("Capacity, income and prices, round by round")
        yield Key(
            "charts", t("Charts"), lambda: app.open(screens.ChartSheet(view)), "c", icon="chart-line", detail=detail
        )

    def _keepsake_keys(self) -> Iterator[Key]:
        app = self.host.app
        yield poster_key(app, self._poster)
        if app.can("links"):
            yield Key("log-play", t("Log in BG Stats"), nothing, icon="clipboard-list", deed="log-play")

    def confirmation(self) -> Blocks:
        if can_play_on(self.position) and self.host.view.keeps_score:
            note = Note(t("Nobody has enough cities to end the game any more."), "bad")
            return [note, Keys([self.confirm(t("Play on"), PLAY_ON)])]
        if not (self.standings and self.host.app.keeper):
            return ()
        next_game = next_game_keys(self.host.app)
        return [Keys(list(self._keepsake_keys())), Keys(next_game) if next_game else None]
