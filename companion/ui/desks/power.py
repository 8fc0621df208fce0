"""Bureaucracy: everyone's plants on one desk, with the best run already chosen."""

from collections.abc import Iterator
from functools import partial

from companion.advice.fuel import best_run, ways_to_run
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.bureaucracy import fuel_burnt, run_move
from companion.engine.income import income, powered_by
from companion.engine.moves import Move, Run
from companion.engine.scrapping import working
from companion.scorekeeper.questions import question
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text
from companion.words.language import t


class RunDesk(Desk):
    def prepare(self) -> None:
        self.runs: dict[str, tuple[tuple[int, ...], Fuels]] = {}
        self._held: dict[str, object] = {}
        self.only = "" if self.host.lenient else self.host.view.player
        self.follow()

    def follow(self) -> None:
        """Somebody else's bureaucracy leaves each player's choice as it is."""
        names = [name for name in self.position.waiting if self.only in ("", name)]
        self.runs = {name: self.runs.get(name, ((), NO_FUEL)) for name in names}
        for name in names:
            if self._held.get(name) != (asked := question(self.position, name)):
                self._held[name] = asked
                self._take(best_run(self.position, name) if self.host.suggests else Run(name))

    def _take(self, move: Run) -> None:
        self.runs[move.player] = tuple(sorted(move.plants)), fuel_burnt(self.position, move)

    def recall(self, move: Move) -> None:
        if isinstance(move, Run):
            self.only, self.runs = move.player, {}
            self._take(move)

    def _toggle(self, name: str, plant: int) -> None:
        plants = tuple(sorted(toggled(self.runs[name][0], plant)))
        if not (ways := ways_to_run(self.position, name, plants)):
            self.vet(Run(name, plants))
        self.runs[name] = plants, ways[0] if ways else NO_FUEL

    def _other_fuel(self, name: str) -> None:
        plants, fuel = self.runs[name]
        ways = ways_to_run(self.position, name, plants)
        self.runs[name] = plants, ways[(ways.index(fuel) + 1) % len(ways)]

    def _move(self, name: str) -> Run:
        return run_move(self.position, name, *self.runs[name])

    def _keys(self, name: str) -> Iterator[Key]:
        position, plants = self.position, self.runs[name][0]
        for plant in working(position, position.players[name].plants):
            label: Text = [str(plant), Span(f"→{position.cards[plant].powers}", "muted")]
            yield Key(f"run:{name}:{plant}", label, partial(self._toggle, name, plant), on=plant in plants)
        if len(ways_to_run(position, name, plants)) > 1:
            yield Key(f"burn:{name}", "■⇄●", partial(self._other_fuel, name))
        if self.host.lenient:
            yield Key(f"pay:{name}", t("OK"), partial(self.host.submit, self._move(name)), paper="accent")

    def _lacks_plants(self, name: str) -> bool:
        return "plants" in self.position.players[name].unknown

    def paint(self, page: Page) -> None:
        position = self.position
        for name, (plants, fuel) in self.runs.items():
            chip, cities = pieces.name_chip(position.rules.setup, name, 10), len(position.players[name].cities)
            if self._lacks_plants(name):
                page.say([chip, Span(f" ?/{cities} → ?", "bold bad")])
                continue
            powered = powered_by(position, name, plants)
            page.say(
                [
                    chip,
                    Span(f" {powered}/{cities} → +{income(position, name, powered)} ", "bold good"),
                    *pieces.heap(fuel),
                ]
            )
            keys = list(self._keys(name))
            page.keys(keys, max(4, len(keys)))

    def paint_confirm(self, page: Page) -> None:
        moves = [self._move(name) for name in self.runs]
        for move in moves:
            self.paint_warnings(page, move)
        if any(map(self._lacks_plants, self.runs)):
            page.say(t("The income needs everyone's plants."), "bad")
            page.keys(filter(None, [self.host.correction_key(t("Enter them"))]))
        elif not self.host.lenient:
            page.keys([self.confirm(t("Pay the income"), *moves)])
