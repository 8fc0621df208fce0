"""One line of notation to one move, and back."""

import json
from collections.abc import Callable
from functools import singledispatch

from msgspec.structs import replace

from companion.components.fuel import Fuels
from companion.components.names import Names
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.setup import Setup
from companion.record import syntax
from companion.record.syntax import card, cards, heap, number, split, write_card, write_heap, write_list

_PHASES = Names(("auction", "fuel", "building", "bureaucracy"))
_LONGEST_NAME = 21
"""In words; a name of 40 characters has no more."""

OfPlayer = Callable[[str, str], m.Move]


class Notation:
    """Reads entries with one game's players, cities and markets."""

    def __init__(self, setup: Setup) -> None:
        self.players = Names(setup.players)
        self.cities = setup.figures.board.city_names()
        self.markets = Names(setup.figures.board.fuel)
        self.verbs: dict[str, OfPlayer] = {
            "offers": self._offers,
            "bids": lambda name, rest: m.Bid(name, number(rest)),
            "passes": lambda name, rest: self._bare(m.Pass(name), rest),
            "wins": self._wins,
            "scraps": self._scraps,
            "buys": lambda name, rest: m.Buy(name, *self._fuel_from(rest)),
            "builds": lambda name, rest: m.Build(name, self._cities(rest)),
            "runs": self._runs,
            "places": lambda name, rest: m.Place(name, self.city(rest)),
            "leaves": lambda name, rest: self._bare(m.Leave(name), rest),
        }
        self.holdings: dict[str, OfPlayer] = {
            "money": lambda name, rest: m.SetMoney(name, number(rest)),
            "fuel": lambda name, rest: m.SetFuel(name, heap(rest)),
            "plants": lambda name, rest: m.SetPlants(name, cards(rest)),
            "cities": lambda name, rest: m.SetCities(name, self._cities(rest)),
        }
        self.settings: dict[str, Callable[[str], m.Move]] = {
            "market": lambda rest: m.SetPlantMarket(cards(rest)),
            "fuel": lambda rest: m.SetFuelMarket(*self._fuel_from(rest)),
            "order": lambda rest: m.SetOrder(self._players(rest)),
            "step": lambda rest: m.SetStep(number(rest)),
            "round": lambda rest: m.SetRound(number(rest)),
            "phase": self._phase,
        }
        self.keywords: dict[str, Callable[[str], m.Move]] = {"draw": self._draw, "set": self._set, "trust": self._trust}

    def read(self, line: str) -> m.Move:
        """Raises a `record.` refusal for a line that is no entry."""
        text, why = split(syntax.clean(line), "because")
        move = self._of_player(text, self.verbs) or self._by_keyword(text, self.keywords, self.verbs)
        if why is None:
            return move
        if not isinstance(move, m.Correction):
            raise syntax.unreadable("entry", "extra", text=f"because {why}")
        return replace(move, reason=syntax.reason(why))

    def _of_player(self, text: str, verbs: dict[str, OfPlayer]) -> m.Move | None:
        """The longest name that a verb follows wins, so that a name may hold a keyword."""
        words = text.split(" ", _LONGEST_NAME + 1)
        for at in range(min(len(words) - 1, _LONGEST_NAME), 0, -1):
            if (verb := verbs.get(words[at].casefold())) and (name := self.players.find(" ".join(words[:at]))):
                return verb(name, " ".join(words[at + 1 :]))
        return None

    def _by_keyword(
        self, text: str, keywords: dict[str, Callable[[str], m.Move]], verbs: dict[str, OfPlayer]
    ) -> m.Move:
        first, _, rest = text.partition(" ")
        if keyword := keywords.get(first.casefold()):
            return keyword(rest)
        raise self._explain(text, [*keywords], verbs)

    def _explain(self, text: str, keywords: list[str], verbs: dict[str, OfPlayer]) -> Refusal:
        words = text.split(" ", _LONGEST_NAME + 1)
        for at in range(1, len(words)):
            name = " ".join(words[:at])
            if words[at].casefold() in verbs:
                return syntax.unreadable("name", "player", text=name, nearest=self.players.nearest(name))
        for at in range(len(words) - 1, 0, -1):
            if self.players.find(" ".join(words[:at])):
                return syntax.unreadable("name", "word", text=words[at], nearest=Names(verbs).nearest(words[at]))
        if self.players.find(text) or not text:
            return syntax.unreadable("entry", "incomplete")
        return syntax.unreadable("entry", text=text, words=", ".join(keywords))

    def city(self, text: str) -> str:
        return syntax.named(self.cities, text, "city")

    def _cities(self, text: str) -> tuple[str, ...]:
        return tuple(map(self.city, syntax.some(text)))

    def _players(self, text: str) -> tuple[str, ...]:
        return tuple(syntax.named(self.players, name, "player") for name in syntax.items(text))

    @staticmethod
    def _bare(move: m.Move, rest: str) -> m.Move:
        if rest:
            raise syntax.unreadable("entry", "extra", text=rest)
        return move

    def _offers(self, name: str, rest: str) -> m.Move:
        plant, price = split(rest, "for")
        return m.Offer(name, card(plant), None if price is None else number(price))

    def _wins(self, name: str, rest: str) -> m.Move:
        plant, price = split(rest, "for")
        return m.Win(name, card(plant), number(price or ""))

    def _scraps(self, name: str, rest: str) -> m.Move:
        plant, fuel = split(rest, "returning")
        return m.Scrap(name, card(plant), None if fuel is None else heap(fuel))

    def _fuel_from(self, rest: str) -> tuple[Fuels, str | None]:
        fuel, market = split(rest, "from")
        # A market that this board lacks breaks a rule; it is not a misspelling.
        return heap(fuel), market and (self.markets.find(market) or market[:40])

    def _runs(self, name: str, rest: str) -> m.Move:
        plants, fuel = split(rest, "burning")
        return m.Run(name, cards(plants), None if fuel is None else heap(fuel))

    def _draw(self, rest: str) -> m.Move:
        if rest.casefold() == syntax.NOTHING:
            return m.ForceDraw(None)
        drawn, anyway = split(rest, "anyway")
        return m.Draw(card(drawn)) if anyway is None else self._bare(m.ForceDraw(card(drawn)), anyway)

    def _set(self, rest: str) -> m.Move:
        return self._of_player(rest, self.holdings) or self._by_keyword(rest, self.settings, self.holdings)

    def _trust(self, rest: str) -> m.Move:
        holdings: dict[str, Callable[[str], m.Move]] = {
            "plants": lambda listed: m.SetTrustPlants(cards(listed)),
            "cities": lambda listed: m.SetTrustCities(self._cities(listed)),
        }
        return self._by_keyword(rest, holdings, {})

    def _phase(self, rest: str) -> m.Move:
        phase, waiting = split(rest, "for")
        return m.SetPhase(syntax.named(_PHASES, phase, "word"), self._players(waiting or ""))


@singledispatch
def notation_for(setup: Setup) -> Notation:
    """Other games register a notation of their own."""
    return Notation(setup)


def write_entry(move: m.Move) -> str:
    line = spell(move)
    if isinstance(move, m.Correction) and move.reason:
        return f"{line} because {json.dumps(move.reason, ensure_ascii=not syntax.is_plain(move.reason))}"
    return syntax.closed(line)


def clause(word: str, value: object) -> str:
    if value is None:
        return ""
    return f" {word} {write_heap(value) if isinstance(value, Fuels) else value}"


@singledispatch
def spell(move: m.Move) -> str:
    """The entry without its reason. Other games register their own moves."""
    match move:
        case m.Draw(card=drawn):
            return f"draw {write_card(drawn)}"
        case m.Offer():
            return f"{move.player} offers {move.plant}{clause('for', move.price)}"
        case m.Bid():
            return f"{move.player} bids {move.price}"
        case m.Pass():
            return f"{move.player} passes"
        case m.Win():
            return f"{move.player} wins {move.plant} for {move.price}"
        case m.Scrap():
            return f"{move.player} scraps {move.plant}{clause('returning', move.returned)}"
        case m.Buy():
            return f"{move.player} buys {write_heap(move.fuel)}{clause('from', move.market)}"
        case m.Build():
            return f"{move.player} builds {write_list(move.cities)}"
        case m.Run():
            return f"{move.player} runs {write_list(move.plants)}{clause('burning', move.burning)}"
        case m.Place():
            return f"{move.player} places {move.city}"
    return _spell_correction(move)


def _spell_correction(move: m.Move) -> str:
    match move:
        case m.SetMoney():
            return f"set {move.player} money {move.money}"
        case m.SetFuel():
            return f"set {move.player} fuel {write_heap(move.fuel)}"
        case m.SetPlants():
            return f"set {move.player} plants {write_list(move.plants)}"
        case m.SetCities():
            return f"set {move.player} cities {write_list(move.cities)}"
        case m.Leave():
            return f"{move.player} leaves"
        case m.SetTrustPlants():
            return f"trust plants {write_list(move.plants)}"
        case m.SetTrustCities():
            return f"trust cities {write_list(move.cities)}"
        case m.SetPlantMarket():
            return f"set market {write_list(move.plants)}"
        case m.SetFuelMarket():
            return f"set fuel {write_heap(move.fuel)}{clause('from', move.market)}"
        case m.SetOrder():
            return f"set order {write_list(move.order)}"
        case m.SetStep():
            return f"set step {move.step}"
        case m.SetRound():
            return f"set round {move.round}"
        case m.SetPhase():
            return f"set phase {move.phase}{clause('for', ', '.join(move.waiting) or None)}"
        case m.ForceDraw(card=forced):
            return "draw nothing" if forced is None else f"draw {write_card(forced)} anyway"
    raise TypeError(move)
