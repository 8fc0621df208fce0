"""Bureaucracy: everyone's plants on one desk, with the best run already chosen."""

from collections.abc import Iterator
from functools import partial

from companion.advice.fuel import best_run, ways_to_run
from companion.components.card_ids import CardId
from companion.components.fuel import NO_FUEL, Fuels
from companion.components.plain import from_plain, to_plain
from companion.engine.bureaucracy import fuel_burnt, run_move
from companion.engine.income import income, powered_by
from companion.engine.moves import Move, Run
from companion.engine.position import Position
from companion.engine.scrapping import working
from companion.engine.storage import subsets
from companion.scorekeeper.questions import question
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Block, Blocks, Keys, Note, Paragraph
from companion.ui.kit.drafting import Data
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.text import Inline, Span, Token
from companion.words import guesses, nouns
from companion.words.language import t


def income_line(position: Position, name: str, powered: int, amount: int) -> list[Inline]:
    """Says what a player powers and gets."""
    gets = t("gets {amount}", amount=amount) + guesses.mark(position, f"cities:{name}", f"plants:{name}")
    powers = t("powers {powered} of {cities}", powered=powered, cities=position.players[name].city_count)
    return [pieces.pawn(position.rules.setup, name), f" {powers} · ", Span(gets, "good")]


class RunDesk(Desk):
    def save_draft(self) -> Data:
        return {"only": self.only, "runs": to_plain(self.runs)}

    def load_draft(self, data: Data) -> None:
        """Restores each choice in the draft that its player can still make."""
        self.only = from_plain(data["only"], str)
        self.follow()
        for name, (plants, fuel) in from_plain(data["runs"], dict[str, tuple[tuple[CardId, ...], Fuels]]).items():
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
        """Renews the choice of each player whose question has changed.

        Somebody else's bureaucracy leaves each player's choice as it is.
        """
        names = [name for name in self.position.waiting if self.only in ("", name)]
        # Computer players run their own plants, once the people have.
        names = [name for name in names if name not in self.host.view.options.bots] or names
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

    def _plant_key(self, name: str, plant: int) -> Key:
        face = self.host.presenter.face(plant)
        spoken = t("{player} runs {plant}", player=name, plant=face.says)
        toggle = partial(self._toggle, name, plant)
        return Key(f"run:{name}:{plant}", face, toggle, on=plant in self.runs[name][0], name=spoken)

    def _fuel_keys(self, name: str, owned: tuple[int, ...]) -> Iterator[Key]:
        """Yields a key that takes the next way to burn, for a player whose hybrids can leave a choice."""
        position, (plants, fuel) = self.position, self.runs[name]
        hybrids = tuple(plant for plant in owned if position.cards[plant].is_hybrid)
        if any(len(ways_to_run(position, name, some)) > 1 for some in subsets(hybrids)):
            change = partial(self._other_fuel, name) if len(ways_to_run(position, name, plants)) > 1 else None
            kinds = dict.fromkeys(kind for plant in hybrids for kind in position.cards[plant].fuels)
            first, *others = (Token(kind, fuel.of(kind), f"{fuel.of(kind)} {nouns.noun(kind)}") for kind in kinds)
            spoken = f"{t('Other fuel')}: {name} {t('burns {fuel}', fuel=nouns.heap(fuel))}"
            yield Key(f"burn:{name}", first, change, tone="lesser", icon="repeat", detail=others, name=spoken)

    def _lacks_plants(self, name: str) -> bool:
        return "plants" in self.position.players[name].unknown

    def _player_blocks(self, name: str) -> Iterator[Block]:
        position, player = self.position, self.position.players[name]
        if self._lacks_plants(name):
            unknown = t("powers {powered} of {cities}", powered="?", cities=player.city_count)
            yield Paragraph([pieces.pawn(position.rules.setup, name), " ", Span(unknown, "bad")])
            return
        powered, owned = powered_by(position, name, self.runs[name][0]), tuple(working(position, player.plants))
        line = income_line(position, name, powered, income(position, name, powered))
        keys = [*(self._plant_key(name, plant) for plant in owned), *self._fuel_keys(name, owned)]
        if self.host.lenient:
            pay = partial(self.host.submit, self._move(name))
            keys.append(Key(f"pay:{name}", t("OK"), pay, name=f"{name}: {t('OK')}"))
        yield Keys(keys, "choice", line) if keys else Paragraph(line)

    def instruction(self) -> str:
        return t("Tap a plant to run it or leave it idle.") if self.position.round == 1 else ""

    def controls(self) -> Blocks:
        """Gives the key that pays, and then the plants. At the foot, that key would lie under the next big key."""
        can_pay = not (self.host.lenient or any(map(self._lacks_plants, self.runs)))
        pay = Keys([self.confirm(t("Pay the income"), *map(self._move, self.runs))]) if can_pay else None
        return [pay, *(block for name in self.runs for block in self._player_blocks(name))]

    def confirmation(self) -> Blocks:
        notes = [note for name in self.runs for note in self.warning_notes(self._move(name))]
        if any(map(self._lacks_plants, self.runs)):
            enter = self.host.correction_key(t("Enter them"))
            notes.append(Note(t("The income needs everyone's plants."), "bad", keys=[enter] if enter else []))
        return notes
