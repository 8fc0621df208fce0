"""A turning point: its card in a review, and the table just before its move."""

from collections.abc import Callable
from typing import Any, ClassVar

from companion.advice.numbering import rounds_of
from companion.advice.review import TurningPoint
from companion.engine.facts import Chore
from companion.engine.journal import Game
from companion.engine.moves import Build, Move
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk, Picks
from companion.ui.desks.showing import marks_of, picks_of
from companion.ui.kit.blocks import Blocks, Facts, Keys, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Action, Key, choices
from companion.ui.kit.page import Band, Steps
from companion.ui.kit.search import Search
from companion.ui.kit.text import Text
from companion.ui.maps import Marks
from companion.ui.sums.chances import percent
from companion.ui.sums.playing_on import obstacle, play_on_key
from companion.ui.table.view import TableView
from companion.words import nouns, verdicts
from companion.words.language import t
from companion.words.turning_points import what_happened, why_better


def _certainty(moment: TurningPoint) -> str:
    return t("Exact") if moment.exact else t("Estimate")


def _when(game: Game, entry: int) -> str:
    return t("Round {round}, {phase}", round=str(rounds_of(game)[entry]), phase=nouns.phase(game.entries[entry].before))


def moment_key(game: Game, moment: TurningPoint, number: int, choose: Action, *, is_on: bool) -> Key:
    above = f"{number} · {_when(game, moment.entry)}", _certainty(moment)
    return Key(
        f"moment:{number}", what_happened(moment), choose, str(number), on=is_on, detail=why_better(moment), above=above
    )


class TableThen(TableView):
    """The table before this `entry`. After a reload, `moment` gives nothing until the review's `search` has ended."""

    drafted: ClassVar[Kinds] = {"shows_better": bool}

    def __init__(
        self,
        keeper: Scorekeeper,
        player: str,
        entry: int,
        moment: Callable[[], TurningPoint | None],
        search: Search[Any],
    ) -> None:
        super().__init__()
        self.keeper, self.player, self.entry, self.moment, self._search = keeper, player, entry, moment, search
        self.shows_better = False

    @property
    def played(self) -> Move:
        return self.keeper.view().game.entries[self.entry].move

    def sight(self, peeking: str) -> View:
        return self.keeper.view(peeking).until(self.entry)

    def submit(self, *moves: Move) -> None:
        """Does nothing, since its desk puts no move together."""

    def search(self) -> Search[Any]:
        return self._search

    def may_go_first(self) -> tuple[str, ...]:
        return ()

    def new_desk(self, name: str) -> Desk:
        return MomentDesk(self, name)

    def jobs(self) -> list[Chore]:
        return []

    def news(self) -> Blocks:
        moment = self.moment()
        return [Section(_certainty(moment), [Paragraph(why_better(moment))], is_bare=True)] if moment else ()

    def heading(self) -> str:
        return t("The table then")

    def steps(self) -> Steps | None:
        return None

    def status(self) -> Text:
        return verdicts.moment(self.position, str(rounds_of(self.keeper.view().game)[self.entry]))

    def prompt(self) -> str:
        return what_happened(moment) if (moment := self.moment()) else t("Looking back…")

    def band(self) -> Band:
        setup = self.position.rules.setup
        detail = t("Just before {player}’s move", player=pieces.short_name(setup, self.player))
        return Band(
            self.prompt(), f"{_when(self.keeper.view().game, self.entry)} · {detail}", setup.colour(self.player)
        )


class MomentDesk(Desk):
    host: TableThen

    def prepare(self) -> None:
        self.wants_map = isinstance(self.host.played, Build)

    def _shown(self) -> Move:
        moment = self.host.moment()
        return moment.better if moment and self.host.shows_better else self.host.played

    def _picks(self, *, is_better: bool) -> Picks:
        """Gives what the played or the better move picks, or the other plant for which it leaves an auction."""
        moment = self.host.moment()
        if not (moment and is_better):
            return picks_of(self.position, self.host.played)
        other = moment.facts.get("other")
        return Picks(card=other["plant"]) if isinstance(other, dict) else picks_of(self.position, moment.better)

    def picks(self) -> Picks:
        return self._picks(is_better=self.host.shows_better)

    def marks(self) -> Marks:
        return marks_of(self.position, self._shown())

    def _switch(self, moment: TurningPoint) -> Keys | None:
        """Gives the keys that mark one move or the other, if the two look different."""
        host, position = self.host, self.position
        played = self._picks(is_better=False), marks_of(position, host.played)
        better = self._picks(is_better=True), marks_of(position, moment.better)
        names = {False: t("As played"), True: t("The better move")}
        keys = choices("better", names, host.shows_better, host.setter("shows_better"))
        return Keys(keys, "choice") if played != better else None

    def controls(self) -> Blocks:
        if not (moment := self.host.moment()):
            return ()
        chances = percent(moment.chance), percent(moment.better_chance)
        figures = [t("about {percent}%", percent=each) for each in chances]
        pairs = list(zip((t("As played"), t("The better move")), figures, strict=True))
        bidding, setup = self.position.bidding, self.position.rules.setup
        return [
            Facts([(t("Highest bid"), [pieces.pawn(setup, bidding.leader), f" {bidding.price}"])]) if bidding else None,
            self._switch(moment),
            Section(t("Estimated chance of winning"), [Facts(pairs)], is_bare=True)
            if chances[0] < chances[1]
            else None,
        ]

    def confirmation(self) -> Blocks:
        host = self.host
        if not (key := play_on_key(host.app, host.keeper.view().game, host.player, host.entry)):
            return ()
        reason = obstacle(host.sight("").position)
        return [Paragraph(reason, "aside") if reason else None, Keys([key])]
