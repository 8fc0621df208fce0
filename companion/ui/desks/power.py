"""Bureaucracy: everyone's plants on one desk, with the best run already chosen."""

from functools import partial

from companion.advice.fuel import best_run, run_move, ways_to_run
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.bureaucracy import fuel_burnt
from companion.engine.moves import Move, Run
from companion.engine.storage import output
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span
from companion.words.language import t


class RunDesk(Desk):
    def prepare(self) -> None:
        self.runs: dict[str, tuple[tuple[int, ...], Fuels]] = {}
        for name in self.position.waiting:
            self.recall(best_run(self.position, name) if self.view.suggests else Run(name))

    def recall(self, move: Move) -> None:
        if isinstance(move, Run):
            self.runs[move.player] = tuple(sorted(move.plants)), fuel_burnt(self.position, move)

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

    def paint(self, page: Page) -> None:
        position, figures = self.position, self.position.rules.figures
        for name, (plants, fuel) in self.runs.items():
            player = position.players[name]
            powered = min(len(player.cities), output(figures.plants, plants))
            result = Span(f" {powered}/{len(player.cities)} → +{figures.payment(powered)} ", "bold good")
            page.say([pieces.name_chip(position.rules.setup, name, 10), result, *pieces.heap(fuel)])
            keys = [
                Key(
                    f"run:{name}:{plant}",
                    [str(plant), Span(f"→{figures.plants[plant].powers}", "muted")],
                    partial(self._toggle, name, plant),
                    on=plant in plants,
                )
                for plant in player.plants
            ]
            if len(ways_to_run(position, name, plants)) > 1:
                keys.append(Key(f"burn:{name}", "■⇄●", partial(self._other_fuel, name)))
            if self.view.lenient:
                keys.append(Key(f"pay:{name}", t("OK"), partial(self.view.submit, self._move(name)), paper="accent"))
            page.keys(keys, max(4, len(keys)))

    def paint_confirm(self, page: Page) -> None:
        moves = [self._move(name) for name in self.runs]
        for move in moves:
            self.paint_warnings(page, move)
        if not self.view.lenient:
            page.keys([self.confirm(t("Pay the income"), *moves)])
