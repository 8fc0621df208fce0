"""Japan: each player may start one more network, with no connection."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from companion.components.text import N_, Sentence, sentence
from companion.engine.building import Builder
from companion.engine.facts import ChoreKind, Objection, Refusal
from companion.engine.memo import Memo
from companion.engine.passage import Passage
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.ruleset import Ruleset
from companion.engine.table import Table

STARTED = Memo[tuple[str, ...]](
    "networks",
    N_("Players who have started their second network"),
    "players",
    (),
    bears_on=("money",),
    prices="cities",
    question=N_("Have you started your second network?"),
)

NO_THIRD = Objection("build.networks", N_("{player} has already started a second network."))
FIRST_ROUND = Objection("build.limit", N_("In round 1 a player builds at most {limit} houses."))
FIRST_ROUND_HOUSES = 2


class SecondNetwork(Rule, frozen=True):
    """It reads each city's `start`."""

    title: ClassVar[str] = N_("Second network")
    wording: ClassVar[Mapping[str, str]] = {
        "card/links/second": N_(
            "Once in the game, you may start a second network in a start city, with no link. A second house in round 1 must do that."
        ),
    }
    memos: ClassVar[tuple[Memo[Any], ...]] = (STARTED,)
    STARTS = ChoreKind("building", N_("{city} starts {player}'s second network"))

    def city_limit(self, position: Position, name: str, usual: int | None) -> int | None:
        return FIRST_ROUND_HOUSES if position.round == 1 else usual

    def check_house(self, position: Position, builder: Builder, city: str) -> None:
        if position.round == 1 and len(builder.owned) >= FIRST_ROUND_HOUSES:
            raise FIRST_ROUND(limit=FIRST_ROUND_HOUSES)

    def starts_afresh(self, position: Position, builder: Builder, city: str, asked: bool) -> int | None:
        if not asked and position.round > 1:
            return None
        if builder.anew or builder.name in STARTED.of(position):
            raise NO_THIRD(player=builder.name)
        if not position.rules.figures.board.cities[city].start:
            raise Refusal("build.start", city=city)
        return 0

    def house_built(self, table: Table, name: str, city: str, anew: bool) -> None:
        if anew:
            STARTED.set(table, tuple(sorted((*STARTED.of(table.now), name))))
            table.tell(self.STARTS, player=name, city=city)

    def status(self, position: Position) -> Iterable[Sentence]:
        if unspent := [name for name in position.order if name not in STARTED.of(position)]:
            yield sentence(N_("May still start a second network: {players}"), players=unspent)

    def report(self, position: Position, state: dict[str, Any]) -> None:
        for name, player in state["players"].items():
            player["second_network"] = name in STARTED.of(position)

    def help(self, rules: Ruleset) -> Iterable[Passage]:
        text = N_(
            "Once in the game you may start a second network in a start city, and pay no connection for that house. "
            "Later paths start from either network, and all your cities count together."
        )
        yield Passage("building", text, "build.networks build.start", key="networks", also="second network")
        text = N_("In round 1 you build at most two houses, and the second always starts your second network.")
        yield Passage(
            "building",
            text,
            "build.limit",
            question=N_("How many houses may I build in round 1?"),
            also="first round, first turn, how many cities, starting houses",
        )
