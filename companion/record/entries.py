"""One line of notation to one move."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial, singledispatch
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from companion.components.fuel import FUELS, Plant, kind_parts
from companion.components.names import Names
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.journal import Entry, Game
from companion.engine.play import apply
from companion.engine.position import Position, Standing
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.record import syntax
from companion.record import vocabulary as words
from companion.record.cards import CardReader
from companion.record.figures import figure_ids
from companion.record.loose import BidOn, BuysPlant, Powers, resolve
from companion.record.sites import Sites
from companion.record.syntax import number, split, unreadable
from companion.rules.catalogue import own_moves

_PHASES = Names(("auction", "fuel", "building", "bureaucracy"))
_PLANT_KINDS = Names((*FUELS, "hybrid", "none"), {"garbage": ["trash"]})
YES_NO = Names(("yes", "no"))
_CONFIRMED = Names(("guesses", "guesses except money"))
_STANDING = re.compile(r"(.+) place (\S+), powered (\S+), money (\S+), cities (\S+)", re.IGNORECASE)
_LONGEST_NAME = 21
"""In words; a name of 40 characters has no more."""

OfPlayer = Callable[[str, str], m.Move]
OfTable = Callable[[str], m.Move]


_NOT_PLAIN = re.compile("because|anyway", re.IGNORECASE)


def bare(move: m.Move, rest: str) -> m.Move:
    if rest:
        raise unreadable("entry", "extra", text=rest)
    return move


def _number_or_unknown(text: str) -> int | None:
    return None if text.casefold() == "unknown" else number(text)


def _money_in_catch_up(name: str, rest: str) -> m.Move:
    word, _, amount = rest.partition(" ")
    sign = {"up": 1, "down": -1}.get(word.casefold())
    return m.AddMoney(name, sign * number(amount)) if sign else m.SetMoney(name, _number_or_unknown(rest))


def _confirm(rest: str) -> m.Move:
    if not rest:
        raise unreadable("entry", "incomplete")
    return m.Confirm(with_money=syntax.named(_CONFIRMED, rest, "word") == "guesses")


def _first_readable(readings: Iterable[Callable[[], m.Move]]) -> m.Move | None:
    """Returns the move of the first reading that succeeds, or raises the first one's refusal.

    A name may hold a keyword, so a line can have several readings.
    """
    fault = None
    for reading in readings:
        try:
            return reading()
        except Refusal as refusal:
            fault = fault or refusal
    if fault:
        raise fault
    return None


class Notation:
    """Reads entries with one game's players, cities and markets."""

    def __init__(self, rules: Ruleset) -> None:
        board, self.rules = rules.figures.board, rules
        self.players = Names(rules.setup.players)
        self.sites = Sites(board.city_names(), rules.network.links, board)
        reader = CardReader(rules.setup.figures)
        self.card, self.cards = reader.card, reader.cards
        self.markets = Names(
            board.fuel, {"north": ["Norden", "Nord", "北", "北方"], "south": ["Süden", "Süd", "南", "南方"]}
        )
        self.fuels = syntax.fuel_names(rules.figures.fuels, tuple(rules.terms.fuel_names.items()))
        self._known: dict[str, m.Move] = {}
        # With a name of several words at the table, a line can have more than one beginning.
        self._one_word_names = () if any(" " in name for name in rules.setup.players) else rules.setup.players
        self.verbs: dict[str, OfPlayer] = {
            "offers": self._offers,
            "bids": self._bids,
            "passes": lambda name, rest: bare(m.Pass(name), rest),
            "wins": self._wins,
            "scraps": self._scraps,
            "buys": self._buys,
            "builds": self.sites.build,
            "runs": self._runs,
            "powers": lambda name, rest: Powers(name, 0 if rest.casefold() in words.NOTHING else number(rest)),
            "pays": lambda name, rest: m.Pay(name, number(rest)),
            "gets": lambda name, rest: m.Get(name, number(rest)),
            "owes": lambda name, rest: m.Owe(name, number(rest)),
            "claims": lambda name, rest: m.Owe(name, -number(rest)),
            "repays": lambda name, rest: m.Settle(name, number(rest)),
            "recovers": lambda name, rest: m.Settle(name, -number(rest)),
            "leaves": lambda name, rest: bare(m.Leave(name), rest),
        }
        self.holdings: dict[str, OfPlayer] = {
            "money": lambda name, rest: m.SetMoney(name, _number_or_unknown(rest)),
            "fuel": lambda name, rest: m.SetFuel(name, syntax.heap(rest, self.fuels)),
            "plants": lambda name, rest: m.SetPlants(name, self.cards(rest)),
            "cities": lambda name, rest: m.SetCities(name, self.sites.cities(rest)),
            "houses": lambda name, rest: m.SetCityCount(name, number(rest)),
        }
        self.settings: dict[str, OfTable] = {
            "market": lambda rest: m.SetPlantMarket(self.cards(rest)),
            "fuel": self._fuel_market,
            "track": self._track,
            "order": lambda rest: m.SetOrder(self.named_players(rest)),
            "step": lambda rest: m.SetStep(number(rest)),
            "round": lambda rest: m.NextRound() if rest.casefold() == "next" else m.SetRound(number(rest)),
            "phase": self._phase,
            "memo": self._memo,
            "result": self._result,
        }
        self.keywords: dict[str, OfTable] = {
            "draw": self._draw,
            "set": lambda rest: self._sentence(rest, self.holdings, self.settings),
            "plant": self._plant,
            "catch": self._catch_up,
            "confirm": _confirm,
        }
        self.meanings = dict(words.VERBS)
        self._own_corrections: dict[str, dict[str, OfTable]] = {}
        for kind in own_moves():
            assert kind.form
            self._learn(kind, kind.form)

    def read(self, line: str, position: Position | None = None) -> m.Move:
        """Reads a line as a move.

        Raises a `record.` refusal for a line that is no entry. Loose wordings need the position.
        """
        if (move := self._known.get(line)) is None:
            if len(line.partition("#")[0]) > syntax.LONGEST_LINE:
                raise unreadable("entry", "long", limit=syntax.LONGEST_LINE)
            text = syntax.clean(line)
            move = self._known[line] = self._read_plain(text) or self._with_reason(text)
        return resolve(move, position) if position else move

    def _read_plain(self, text: str) -> m.Move | None:
        """Reads a line in the form that the app writes, or returns None.

        Most lines need none of the looser readings.
        """
        name, _, said = text.partition(" ")
        word, _, rest = said.partition(" ")
        if name not in self._one_word_names or word not in self.verbs or _NOT_PLAIN.search(rest):
            return None
        try:
            return self.verbs[word](name, rest)
        except Refusal:
            return None

    def _with_reason(self, text: str) -> m.Move:
        if "because" not in text.casefold():
            return self._entry(text)
        # A city's name may hold the word.
        with suppress(Refusal):
            return self._entry(text)
        entry, why = text.rsplit(' because "', 1)[0], None
        if entry != text and (quoted := text[len(entry) + len(" because ") :]) and syntax.reason(quoted) != quoted:
            why = quoted
        else:
            entry, why = split(text, "because")
        move = self._entry(entry)
        if not isinstance(move, m.Correction):
            raise unreadable("entry", "extra", text=f"because {why}")
        return replace(move, reason=syntax.reason(why))

    def _entry(self, text: str) -> m.Move:
        rest, anyway = syntax.ends_with(text, "anyway")
        if anyway:
            with suppress(Refusal):
                return self._sentence(text, self.verbs, self.keywords)
        move = self._sentence(rest, self.verbs, self.keywords)
        if not anyway:
            return move
        if isinstance(move, m.Draw):
            return m.ForceDraw(move.card)
        return replace(move, anyway=True) if isinstance(move, m.Excusable | m.Pay) else bare(move, "anyway")

    def _sentence(self, text: str, verbs: dict[str, OfPlayer], keywords: dict[str, OfTable]) -> m.Move:
        if move := _first_readable(self._readings(text, verbs, keywords)):
            return move
        raise self._explain(text, verbs, keywords)

    def _readings(
        self, text: str, verbs: dict[str, OfPlayer], keywords: dict[str, OfTable]
    ) -> Iterator[Callable[[], m.Move]]:
        parts = text.split(" ", _LONGEST_NAME + 1)
        for at in range(min(len(parts) - 1, _LONGEST_NAME), 0, -1):
            word = parts[at].casefold()
            if (verb := verbs.get(self.meanings.get(word, word))) and (name := self.players.find(" ".join(parts[:at]))):
                yield partial(verb, name, " ".join(parts[at + 1 :]))
        first = parts[0].casefold()
        if keyword := keywords.get(words.KEYWORDS.get(first, first)):
            yield partial(keyword, text[len(parts[0]) + 1 :])
        yield from self._reworded_readings(text, verbs, keywords)

    def _reworded_readings(
        self, text: str, verbs: dict[str, OfPlayer], keywords: dict[str, OfTable]
    ) -> Iterator[Callable[[], m.Move]]:
        """Yields the readings of a line in a perfect tense or in Chinese.

        Chinese needs no spaces and may put the place or the price first.
        """
        for name in self.rules.setup.players:
            if not text.casefold().startswith(name.casefold()):
                continue
            said = text[len(name) :].strip()
            helper, _, rest = said.partition(" ")
            if helper.casefold() in words.HELPING_VERBS:
                for word, others in (rest.partition(" ")[::2], rest.rpartition(" ")[::-2]):
                    if verb := verbs.get(self.meanings.get(word.casefold(), "")):
                        yield partial(verb, name, others)
            for word in sorted(self.meanings, key=len, reverse=True):
                before, found, after = said.partition(word)
                if found and word >= "\u2e80" and (verb := verbs.get(self.meanings[word])):
                    rest = f"{after.removeprefix('了')} {before}".strip()
                    yield partial(verb, name, syntax.NOTHING if rest == "不" else rest)
        for word in sorted(words.KEYWORDS, key=len, reverse=True):
            if word >= "\u2e80" and text.startswith(word) and (keyword := keywords.get(words.KEYWORDS[word])):
                yield partial(keyword, text.removeprefix(word).removeprefix("了").strip())

    def _explain(self, text: str, verbs: dict[str, OfPlayer], keywords: dict[str, OfTable]) -> Refusal:
        parts = text.split(" ", _LONGEST_NAME + 1)
        for at in range(len(parts) - 1, 0, -1):
            if self.players.find(" ".join(parts[:at])):
                return unreadable("name", "word", text=parts[at], nearest=Names(verbs).nearest(parts[at]))
        for at in range(1, len(parts)):
            name, word = " ".join(parts[:at]), parts[at].casefold()
            if self.meanings.get(word, word) in verbs:
                return unreadable("name", "player", text=name, nearest=self.players.nearest(name))
        if self.players.find(text) or not text:
            return unreadable("entry", "incomplete")
        return unreadable("entry", text=text, words=", ".join(keywords))

    def named_players(self, text: str) -> tuple[str, ...]:
        found = []
        for item in syntax.items(text):
            parts = [item] if self.players.find(item) else syntax.joined_items(item)
            found += [syntax.named(self.players, name, "player") for name in parts]
        return tuple(found)

    def _offers(self, name: str, rest: str) -> m.Move:
        plant, price = split(rest, "for")
        return m.Offer(name, self.card(plant), None if price is None else number(price))

    def _bids(self, name: str, rest: str) -> m.Move:
        if rest.isdecimal():
            return m.Bid(name, number(rest))
        price, plant = split(syntax.without_opening(rest, "to|auf"), "on")
        return m.Bid(name, number(price)) if plant is None else BidOn(name, number(price), self.card(plant))

    def _wins(self, name: str, rest: str) -> m.Move:
        plant, price = split(rest, "for")
        return m.Win(name, self.card(plant), number(price or ""))

    def _scraps(self, name: str, rest: str) -> m.Move:
        plant, fuel = split(rest, "returning")
        return m.Scrap(name, self.card(plant), None if fuel is None else syntax.heap(fuel, self.fuels))

    def _market(self, text: str | None) -> str | None:
        if not text:
            return text
        if known := self.markets.find(syntax.without_opening(text, "the|dem")) or self.markets.find(text):
            return known
        if split(text, "because")[1] is not None or syntax.ends_with(text, "anyway")[1]:
            raise unreadable("entry", "extra", text=text)
        # A market that this board lacks breaks a rule; it is not a misspelling.
        return text[:40]

    def _buys(self, name: str, rest: str) -> m.Move:
        goods, price = split(rest, "for")
        is_fuel = goods[:1].isdecimal() and goods[-1:].isalpha()
        if not is_fuel and syntax.as_card(goods) is not None:
            return BuysPlant(name, self.card(goods)) if price is None else m.Win(name, self.card(goods), number(price))
        goods, market = split(goods, "from")
        if market is None and price is not None:
            price, market = split(price, "from")
        found = syntax.amounts(goods, self.fuels)
        paid = None if price is None else number(price)
        return m.Buy(name, syntax.as_heap(found), self._market(market), found["stored coal"], paid)

    def _fuel_market(self, rest: str) -> m.Move:
        fuel, market = split(rest, "from")
        return m.SetFuelMarket(syntax.heap(fuel, self.fuels), self._market(market))

    def _track(self, rest: str) -> m.Move:
        tokens, market = split(rest, "from")
        count, _, fuel = tokens.partition(" ")
        kind = syntax.named(self.fuels, fuel, "fuel").removeprefix("stored ")
        return m.SetTrack(kind, number(count), self._market(market))

    def _runs(self, name: str, rest: str) -> m.Move:
        plants, fuel = split(rest, "burning")
        return m.Run(name, self.cards(plants), None if fuel is None else syntax.heap(fuel, self.fuels))

    def _draw(self, rest: str) -> m.Move:
        return m.ForceDraw(None) if rest.casefold() == syntax.NOTHING else m.Draw(self.card(rest))

    def _learn(self, kind: Any, form: m.Form) -> None:
        """Makes a rule's own move readable."""
        readers: dict[str, Callable[[str], object]] = {
            "plants": self.cards,
            "city": self.sites.city,
            "cities": self.sites.cities,
            "fuel": lambda text: syntax.heap(text, self.fuels),
            "number": number,
        }
        read = readers[form.takes]
        if issubclass(kind, m.PlayerMove):
            self.verbs[form.words] = lambda name, rest: kind(name, read(rest))
            self.meanings |= dict.fromkeys(form.also.split(), form.words)
        else:
            first, _, second = form.words.partition(" ")
            parts = self._own_corrections.setdefault(first, {})
            parts[second] = lambda rest: kind(read(rest))
            self.keywords[first] = lambda rest: self._sentence(rest, {}, parts)

    def _phase(self, rest: str) -> m.SetPhase:
        phase, waiting = split(rest, "for")
        return m.SetPhase(syntax.named(_PHASES, phase, "word"), self.named_players(waiting or ""))

    def _plant(self, rest: str) -> m.Move:
        plant, _, figures = syntax.with_fractions(rest).partition(" ")
        kind, *parts = syntax.items(figures) or [""]
        printed = {"burns": 0, "powers": 0} | syntax.labelled_numbers(parts, ("burns", "powers", "stores"))
        fuels = [syntax.named(_PLANT_KINDS, part, "word") for part in kind_parts(kind)]
        try:
            described = msgspec.convert({"fuel": "/".join(fuels), **printed}, Plant)
        except msgspec.ValidationError:
            raise unreadable("number", text=figures) from None
        return m.DescribePlant(self.card(plant), described)

    def _turn(self, rest: str) -> m.Move:
        phase, _, last = rest.partition(" ")
        if last.casefold() == "done":
            return m.SetTurn(self._phase(phase).phase, ())
        said = self._phase(rest)
        return m.SetTurn(said.phase, said.waiting or None)

    def _memo(self, rest: str) -> m.Move:
        typed, _, text = rest.partition(" ")
        key = syntax.named(Names(self.rules.memos), typed, "word")
        match self.rules.memos[key].kind:
            case "flag":
                return m.SetMemo(key, syntax.named(YES_NO, text, "word") == "yes")
            case "number":
                return m.SetMemo(key, number(text))
            case "plant":
                return m.SetMemo(key, None if text.casefold() == syntax.NOTHING else self.card(text))
            case "plants":
                return m.SetMemo(key, tuple(sorted(self.cards(text))))
        nobody = text.casefold() == syntax.NOTHING
        return m.SetMemo(key, () if nobody else tuple(sorted(self.named_players(text))))

    def _standing(self, text: str) -> Standing:
        if (match := _STANDING.fullmatch(text.strip())) is None:
            raise unreadable("entry", "standing", text=text.strip())
        name, *figures = match.groups()
        return Standing(syntax.named(self.players, name, "player"), *map(syntax.signed_number, figures))

    def _result(self, rest: str) -> m.Move:
        return m.SetResult(() if rest.casefold() == syntax.NOTHING else tuple(map(self._standing, rest.split(";"))))

    def _guessed(self, rest: str) -> m.Move:
        ids = figure_ids(self.rules)
        names = Names(ids)
        return m.Guessed(tuple(ids[syntax.named(names, item, "word")] for item in syntax.items(rest)))

    def _catch_up(self, rest: str) -> m.Move:
        up, _, rest = rest.partition(" ")
        if up.casefold() != "up" or not rest:
            raise unreadable("entry", "incomplete")
        settings = self.settings | {
            "phase": self._turn,
            "deck": lambda size: m.SetDeckSize(_number_or_unknown(size)),
            "guessed": self._guessed,
            **{word: self.keywords[word] for word in self._own_corrections if word in self.keywords},
            "plant": self._plant,
        }
        holdings = self.holdings | {"money": _money_in_catch_up}
        parts = (self._sentence(part.strip(), holdings, settings) for part in rest.split(";") if part.strip())
        return m.CatchUp(tuple(cast("m.Correction", change) for change in parts))


@singledispatch
def notation_class(setup: Setup) -> type[Notation]:
    """Returns the class that reads this game's entries. Other games register a notation of their own."""
    return Notation


def notation_for(rules: Ruleset) -> Notation:
    return notation_class(rules.setup)(rules)


def play_lines(game: Game, lines: Iterable[str], notation: Notation | None = None) -> tuple[Game, Refusal | None]:
    """Plays as many of the lines as can be read and are legal. Returns the game, and the refusal that stopped it."""
    notation = notation or notation_for(game.position.rules)
    entries, position = list(game.entries), game.position
    try:
        for line in lines:
            move = notation.read(line, position)
            outcome = apply(position, move)
            entries.append(Entry(move, position, outcome.position, outcome.chores))
            position = outcome.position
    except Refusal as refusal:
        return Game(game.opening, tuple(entries)), refusal
    return Game(game.opening, tuple(entries)), None
