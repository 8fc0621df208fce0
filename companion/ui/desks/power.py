"""Bureaucracy: everyone's plants on one desk, with the best run already chosen."""

from functools import partial

import msgspec

from companion.advice.fuel import best_run, ways_to_run
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine.bureaucracy import fuel_burnt, run_move
from companion.engine.income import income, powered_by
from companion.engine.moves import Move, Run
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.scorekeeper.questions import question
from companion.ui import art, pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit import svg
from companion.ui.kit.canvas import Region
from companion.ui.kit.drafting import Data
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.text import Span, width
from companion.words import guesses, nouns
from companion.words.language import t

CARD = 6
"""Columns for a plant."""


def paint_income(page: Page, position: Position, name: str, powered: int, amount: int) -> None:
    """Says what a player powers and gets, in fewer words if the line would wrap."""
    chip, cities = pieces.name_chip(position.rules.setup, name, 12), position.players[name].city_count
    gets = t("gets {amount}", amount=amount) + guesses.mark(position, f"cities:{name}", f"plants:{name}")
    powers = t("powers {powered} of {cities}", powered=powered, cities=cities)
    if width([chip, f" {powers} · {gets}"]) > page.width:
        powers = t("{powered} of {cities}", powered=powered, cities=cities)
    page.say([chip, Span(f" {powers} · "), Span(gets, "bold good")])


class RunDesk(Desk):
    share_for_chores = 0.2

    def save_draft(self) -> Data:
        return {"only": self.only, "runs": dict(self.runs)}

    def load_draft(self, data: Data) -> None:
        """A choice stays if the player can still make it."""
        self.only = msgspec.convert(data["only"], str)
        self.follow()
        for name, (plants, fuel) in msgspec.convert(data["runs"], dict[str, tuple[tuple[int, ...], Fuels]]).items():
            is_owned = name in self.runs and set(plants) <= set(self.position.players[name].plants)
            is_free = self.host.lenient or f"fuel:{name}" in self.position.guessed
            if is_owned and (is_free or fuel in ways_to_run(self.position, name, plants)):
                self.runs[name] = plants, fuel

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

    def _paint_cards(self, page: Page, name: str) -> None:
        """Paints the player's plants as keys. One that stays idle is pale."""
        position, faces, running = self.position, self.host.faces, self.runs[name][0]
        for at, plant in enumerate(working(position, position.players[name].plants)):
            region = Region(at * (CARD + 1), page.y, CARD, page.look.key_height)
            id, toggle, runs = f"run:{name}:{plant}", partial(self._toggle, name, plant), plant in running
            if not page.look.aspect:
                page.key(Key(id, str(plant), toggle, on=runs), region)
                continue
            across, down = page.look.units(region)
            card = svg.moved(art.small_card(plant, position.cards[plant], 2, across - 4, down - 14), 0, 7)
            ring = svg.rect(2, 7, across - 4, down - 14, "", 5, "good", 3)
            page.put(region.x, region.y, f"{plant} {'✓' if runs else ''}")
            page.picture(region, card + ring if runs else svg.faded(card, 0.4), faces.name_of(plant))
            page.tap(
                id, region, toggle, name=t("{player} runs {plant}", player=name, plant=faces.name_of(plant)), on=runs
            )

    def _paint_fuel(self, page: Page, name: str) -> None:
        """Says what is burnt, beside the cards. Where a hybrid leaves a choice, a tap takes the next."""
        plants, fuel = self.runs[name]
        left = max(3, len(self.position.players[name].plants)) * (CARD + 1)
        note = Page(max(1, page.width - left), page.look, page.paper)
        if page.look.key_height == 1 or note.width < NARROWEST:
            page.y += page.look.key_height
            left, note = 0, Page(page.width, page.look, page.paper)
        has_choice = len(ways_to_run(self.position, name, plants)) > 1
        # On a row of its own, the fuel would push the last players out of view. The chores give it anyway.
        if any(fuel) and (left or has_choice):
            note.label(t("burns {fuel}", fuel=nouns.heap(fuel)))
        if has_choice:
            note.say(t("Other fuel"), "bold accent underline")
        region = Region(left, page.y, note.width, max(note.y, page.look.key_height if left or has_choice else 0))
        page.paste(note, region)
        if has_choice:
            page.tap(f"burn:{name}", region, partial(self._other_fuel, name))
        page.y = region.bottom

    def _lacks_plants(self, name: str) -> bool:
        return "plants" in self.position.players[name].unknown

    def paint(self, page: Page) -> None:
        """The key that pays is at the top. At the foot, a second tap would land on the next turn's big key."""
        position = self.position
        if not (self.host.lenient or any(map(self._lacks_plants, self.runs))):
            page.keys([self.confirm(t("Pay the income"), *map(self._move, self.runs))])
        for name, (plants, _) in self.runs.items():
            if self._lacks_plants(name):
                chip, cities = pieces.name_chip(position.rules.setup, name, 12), position.players[name].city_count
                page.say([chip, Span(f" {t('powers {powered} of {cities}', powered='?', cities=cities)}", "bold bad")])
                continue
            powered = powered_by(position, name, plants)
            paint_income(page, position, name, powered, income(position, name, powered))
            self._paint_cards(page, name)
            self._paint_fuel(page, name)
            if self.host.lenient:
                page.keys([Key(f"pay:{name}", t("OK"), partial(self.host.submit, self._move(name)), paper="accent")])

    def paint_confirm(self, page: Page) -> None:
        moves = [self._move(name) for name in self.runs]
        for move in moves:
            self.paint_warnings(page, move)
        if any(map(self._lacks_plants, self.runs)):
            page.say(t("The income needs everyone's plants."), "bad")
            page.keys(filter(None, [self.host.correction_key(t("Enter them"))]))
        else:
            page.label(t("Tap a plant to run it or leave it idle."))
