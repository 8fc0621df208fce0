"""The review of a game: the margin, everybody's chances round by round, and each player's turning points."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

from companion.advice.review import Review, TurningPoint, has_blind_spots
from companion.engine.ending import decider, final_standings
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.result import plant_cells, standings_blocks
from companion.ui.files import poster_key
from companion.ui.keepsakes import keepsakes_of, poster, who_won
from companion.ui.kit.blocks import Block, Blocks, Cell, Column, DataTable, Heading, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Action, Key, choices
from companion.ui.kit.page import Band, Workspace
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.sheet import Keepsakes
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen, Shell
from companion.ui.sums.chances import chances_chart, who_is_ahead
from companion.ui.sums.charts import ChartSheet
from companion.ui.sums.playing_on import obstacle, play_on_key
from companion.ui.sums.turning_point import TableThen, moment_key
from companion.words import guesses
from companion.words.language import t, tn


def open_review(app: Shell, player: str = "", entry: int | None = None) -> None:
    """Opens the review of the open game, if it may have one now. It is the only way to the sheet."""
    if app.keeper and app.keeper.may_review:
        sheet = ReviewSheet(app.keeper, player, entry)
        # The table's screen can open it by this door after a reload, whichever key has led here.
        sheet.door = "review"
        app.open(sheet)


def _first_player(view: View) -> str:
    """Gives a phone's own player, or else the best placed person who has not won, or else any person."""
    position = view.position
    ranked = [each.player for each in final_standings(position)] or view.game.setup.players
    return view.player or min(ranked, key=lambda name: (name in view.options.bots, name in position.winners))


class ReviewSheet(Screen):
    drafted: ClassVar[Kinds] = {"player": str, "entry": int | None}

    def __init__(self, keeper: Scorekeeper, player: str, entry: int | None) -> None:
        super().__init__()
        self.keeper, self.player, self.entry = keeper, player, entry
        """The `entry` is that of the chosen turning point. With none, the first is chosen."""
        self._look_back()

    def _look_back(self) -> None:
        view = self.view = self.keeper.view()
        self.presenter, self.is_over = presenter_for(view.position), bool(final_standings(view.position))
        self._search = Search(result_of(self.keeper.review()), at_once=False)
        self._keepsakes = keepsakes_of(self.keeper, view, self.presenter) if self.is_over else None

    def search(self) -> Search[Review]:
        return self._search

    def tick(self) -> bool:
        """Starts afresh if another screen has changed the game, and closes if that has taken its end back."""
        app, now, shown = self.app, self.keeper.view(), self.view
        is_same = now.hidden == shown.hidden and (now.game is shown.game or now.game.moves == shown.game.moves)
        if is_same and self.keeper.may_review:
            return False
        app.disturb()
        if self.keeper.may_review:
            app.keep(app.sheets.index(self) + 1)
            self._look_back()
        else:
            app.keep(app.sheets.index(self))
            app.say(t("The game goes on, so its review has closed."), "accent")
        return True

    # What is chosen

    @property
    def review(self) -> Review | None:
        return next(iter(self._search.found), None)

    @property
    def name(self) -> str:
        return self.player if self.player in self.view.game.setup.players else _first_player(self.view)

    def moments(self) -> list[TurningPoint]:
        name = self.name
        return [each for each in self.review.moments if each.player == name] if self.review else []

    def moment(self) -> TurningPoint | None:
        moments = self.moments()
        return next((each for each in moments if each.entry == self.entry), moments[0] if moments else None)

    def _choose_player(self, name: str) -> None:
        self.player, self.entry = name, None

    def _show_table(self, entry: int) -> None:
        def moment() -> TurningPoint | None:
            return next((each for each in self.moments() if each.entry == entry), None)

        self.entry = entry
        self.app.open(TableThen(self.keeper, self.name, entry, moment, self._search))

    def keyless_door(self, door: str) -> Action | None:
        """Gives the way back to the table after a reload, before the search has found its turning point again."""
        if door == "then" and self.entry is not None and 0 <= self.entry < len(self.view.game.entries):
            return partial(self._show_table, self.entry)
        return None

    # The stage

    def _result(self) -> Blocks:
        position = self.view.position
        heading, *rest = standings_blocks(position, self.presenter)
        if decider(position.standings) == "money":
            first, second = (pieces.short_name(position.rules.setup, each.player) for each in position.standings[:2])
            tie = tn(
                "{first} and {second} both powered {n} city.",
                "{first} and {second} both powered {n} cities.",
                position.standings[0].powered,
                first=first,
                second=second,
            )
            heading = Heading(who_won(position), tie)
        return [heading, *rest]

    def _state_of_play(self) -> Blocks:
        view, position = self.view, self.view.position
        plants = plant_cells(position, self.presenter, position.order)
        columns = [Column(t("Player")), Column(t("Cities"), "figure"), Column(t("Money"), "figure")]
        rows: list[list[Cell]] = [
            [
                pieces.pawn(position.rules.setup, name),
                f"{position.players[name].city_count}{guesses.mark(position, f'cities:{name}')}",
                view.money(name),
                *plants[at : at + 1],
            ]
            for at, name in enumerate(position.order)
        ]
        detail = (
            t("An estimate, which leaves secret money out.") if view.hidden else t("An estimate of the game so far.")
        )
        table = DataTable([*columns, Column(t("Plants"), "number")] if plants else columns, rows)
        return [Heading(who_is_ahead(view.game, self.review), detail), table]

    def _stage(self) -> Blocks:
        chart = chances_chart(self.view.game, self.review, self.name, self.moments(), self.moment())
        caveat = Paragraph(t("The chances come from computer games, and are untested on people."), "aside")
        return [
            Section("", self._result() if self.is_over else self._state_of_play(), is_needed=True),
            # In one column it comes before the turning points, which would push it down as they are found.
            Section("", [chart, caveat], is_needed=True),
        ]

    # The desk

    def _band(self) -> Band:
        setup, count = self.view.game.setup, len(self.moments())
        if count:
            detail = tn("{n} moment that mattered", "{n} moments that mattered", count)
        else:
            detail = t("No turning points") if self.review else t("Looking back…") if self._search.running else ""
        return Band(t("{player}’s game", player=pieces.short_name(setup, self.name)), detail, setup.colour(self.name))

    def _controls(self) -> Iterator[Block]:
        game, name, chosen = self.view.game, self.name, self.moment()
        pawns = {each: pieces.pawn(game.setup, each) for each in game.setup.players}
        yield Keys(choices("whose", pawns, name, self._choose_player), "choice")
        keys = [
            moment_key(game, each, number, partial(setattr, self, "entry", each.entry), is_on=each is chosen)
            for number, each in enumerate(self.moments(), 1)
        ]
        if keys:
            yield Keys(keys, "list")
        elif self.review:
            player = pieces.short_name(game.setup, name)
            yield Paragraph(t("No single move of {player}’s mattered much.", player=player))
        if self.review and has_blind_spots(game, name):
            yield Paragraph(
                t("Some moves could not be judged in full, since figures were secret or not entered."), "aside"
            )
        if chosen and self.app.keeps_score and (reason := obstacle(game.entries[chosen.entry].before)):
            yield Paragraph(reason, "aside")

    def _confirmation(self) -> Blocks:
        entry = moment.entry if (moment := self.moment()) else None
        show = None if entry is None else partial(self._show_table, entry)
        then = Key("then", t("See the table then"), show, "t", tone="lesser", icon="eye")
        return [Keys([then, *filter(None, [play_on_key(self.app, self.view.game, self.name, entry)])])]

    # The page

    def heading(self) -> str:
        return t("Review")

    def announcement(self) -> str:
        band = self._band()
        return f"{band.title}. {band.detail}"

    def body(self) -> Workspace:
        return Workspace(self._stage(), self._band(), (), list(self._controls()), self._confirmation())

    def keepsakes(self) -> Keepsakes | None:
        return self._keepsakes

    def bar(self) -> Iterable[Key]:
        yield Key("charts", t("Charts"), self.opener(ChartSheet, self.view), "c", icon="chart-line")
        if self.is_over:
            yield poster_key(self.app, partial(poster, self.view.game, self.presenter))
