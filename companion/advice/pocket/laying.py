"""Lays a slate out as a position, by a catch-up in a game that knows nothing else."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap

from msgspec.structs import replace

from companion.advice.pocket.slate import MOST_HOUSES, Slate
from companion.components.figures import Figures
from companion.components.fuel import NO_FUEL, Fuels
from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.engine.memo import Memo, Priced
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS, Setup, check_seating, check_setup
from companion.engine.storage import storage
from companion.rules.assemble import open_game, opening_position, ruleset, variants_for, without_party

ME, *_RIVALS = COLOURS[: MOST_HOUSES + 1]
"""The player, and the stand-ins who hold the others' houses: the first of each city, the second, and so on."""
_ALL_SEATS = MOST_HOUSES + 1


def memos_for(rules: Ruleset, priced: Priced) -> list[Memo[object]]:
    """Gives the memos on which this kind of price depends."""
    return [memo for memo in rules.memos.values() if memo.prices == priced]


def _set_memos(rules: Ruleset, slate: Slate, *priced: Priced) -> Iterator[m.Correction]:
    for memo in (memo for each in priced for memo in memos_for(rules, each) if memo.key in slate.memos):
        value = slate.memos[memo.key]
        yield m.SetMemo(memo.key, ((ME,) if value else ()) if memo.kind == "players" else value)


def _set_tracks(tracks: dict[str, dict[str, int]]) -> Iterator[m.Correction]:
    return (m.SetTrack(fuel, count, market) for market, counts in tracks.items() for fuel, count in counts.items())


def _share_houses(rules: Ruleset, slate: Slate) -> Iterator[m.Correction]:
    """Shares the others' houses among their seats, so that they fill the board but none of them ends the game."""
    held: dict[str, list[str]] = {name: [] for name in rules.setup.players if name != ME}
    for city, count in slate.houses.items():
        for cities in sorted(held.values(), key=len)[:count]:
            cities.append(city)
    return (m.SetCities(name, tuple(cities[: rules.terms.end_cities - 1])) for name, cities in held.items())


def market_of(rules: Ruleset, slate: Slate) -> str:
    """Gives the market at which the player buys, or "" while they have yet to choose one."""
    markets = list(rules.figures.board.fuel)
    return markets[0] if len(markets) == 1 else slate.market if slate.market in markets else ""


def step_of(rules: Ruleset, slate: Slate) -> int:
    """Gives the Step, which is 1 while it is not known and in a game that has none."""
    return slate.step if slate.step and rules.terms.has_steps else 1


def room_for(position: Position, plants: Iterable[int]) -> dict[str, int]:
    """Gives the most of each fuel that these plants can hold, for the fuels that they hold at all."""
    room, tokens = storage(position.cards, plants), position.rules.tokens
    most = {
        fuel: max(count for count in range(total + 1) if room.holds(NO_FUEL.having(fuel, count)))
        for fuel, total in tokens.named()
    }
    return {fuel: most[fuel] for fuel in position.rules.figures.fuels if most.get(fuel)}


def stock_of(position: Position, slate: Slate) -> dict[str, int | None]:
    """Gives the stock of each fuel that the player's plants hold. A count that no longer fits them is unknown."""
    room = room_for(position, slate.plants or ())
    return {fuel: slate.stock[fuel] if slate.stock.get(fuel, most + 1) <= most else None for fuel, most in room.items()}


class SlateBoard:
    """One board's figures, on which slates are laid out. Every method raises `Refusal` for a slate that does not fit.

    A fact that a slate lacks gets a placeholder, so a screen must ask for those that its prices depend on.
    """

    def __init__(self, figures: Figures) -> None:
        self.figures = figures
        self._openings: dict[object, Position] = {}

    def variants(self) -> list[str]:
        """Gives those that a slate can name. A party that a rule plays is only so many houses to it."""
        return list(filter(None, variants_for(self.figures, 2)))

    def _tokens(self, heaps: Iterable[Mapping[str, int]]) -> tuple[int, ...]:
        """Gives the box's tokens, or as many as these heaps hold.

        A player brings one heap up to date at a time, so last round's may not fit beside it.
        """
        laid = sum(map(Counter, heaps), Counter[str]())
        return tuple(
            max(count, laid[fuel]) for fuel, count in zip(self.figures.fuels, self.figures.tokens, strict=True)
        )

    def opening(self, slate: Slate, seats: int = _ALL_SEATS, heaps: Iterable[Mapping[str, int]] = ()) -> Position:
        """Gives the game with nothing entered, and fuel for these `heaps`. Until regions are chosen, all are in play."""
        regions = slate.regions or tuple(self.figures.board.regions)
        tokens = self._tokens(heaps)
        described = tuple(starmap(m.DescribePlant, slate.described.items())) if slate.patch is not None else ()
        key = regions, seats, tokens, described, slate.blocked, slate.variant, slate.house_rules
        if key not in self._openings:
            if not set(regions) <= set(self.figures.board.regions):
                raise Refusal("setup.regions", "apart", regions=regions)
            setup = Setup(
                board=slate.board,
                figures=replace(self.figures, tokens=tokens),
                players=COLOURS[:seats],
                regions=regions,
                edition=slate.edition or "classic",
                variant=slate.variant,
                house_rules=slate.house_rules,
                mid_game=True,
                blocked=slate.blocked,
                deck=slate.deck,
            )
            check_seating(setup)
            self._openings[key] = open_game(opening_position(ruleset(without_party(setup)))).play(*described).position
        return self._openings[key]

    def _laid(self, opening: Position, slate: Slate, changes: Iterable[m.Correction]) -> Position:
        named = tuple(city for city, has in slate.owns.items() if has and city in opening.rules.spaces)
        own = m.SetCities(ME, named if slate.cities is None else slate.cities)
        step = step_of(opening.rules, slate)
        clock = m.SetRound(1 if slate.is_first_round and step == 1 else 2), m.SetStep(step)
        return apply(opening, m.CatchUp((*clock, own, *changes))).position

    def for_cities(self, slate: Slate) -> Position:
        opening = self.opening(slate)
        others = (
            m.SetCities(rival, tuple(city for city, count in slate.houses.items() if count > at))
            for at, rival in enumerate(_RIVALS)
        )
        # Nobody is asked about a network before they have one, so an earlier answer must not count then.
        memos = _set_memos(opening.rules, slate, "cities") if slate.cities else ()
        return self._laid(opening, slate, [*others, *memos])

    def for_fuel(self, slate: Slate) -> Position:
        opening = self.opening(slate, heaps=slate.tracks.values())
        return self._laid(opening, slate, [*_set_tracks(slate.tracks), *_set_memos(opening.rules, slate, "fuel")])

    def for_round(self, slate: Slate) -> Position:
        """Gives the start of an auction. It may lack some of the others' houses, so it prices no city."""
        opening = self.opening(slate, seats := slate.players or _ALL_SEATS)
        rules, changes = opening.rules, list(_share_houses(opening.rules, slate))
        # A market at which the player does not buy offers them nothing.
        tracks = {
            market: slate.tracks.get(market, {}) if market == market_of(rules, slate) else dict.fromkeys(sold, 0)
            for market, sold in rules.figures.board.fuel.items()
        }
        heaps = list(tracks.values())
        if slate.cash is not None:
            changes.append(m.SetMoney(ME, slate.cash))
        if slate.plants is not None:
            changes.append(m.SetPlants(ME, slate.plants))
            is_known = set(slate.plants) <= set(opening.cards)
            if is_known and None not in (stock := stock_of(opening, slate)).values():
                held = {fuel: count or 0 for fuel, count in stock.items()}
                changes.append(m.SetFuel(ME, Fuels(**held)))
                heaps.append(held)
        opening = self.opening(slate, seats, heaps)
        return self._laid(opening, slate, [*changes, *_set_tracks(tracks), *_set_memos(rules, slate, "fuel", "income")])

    def check(self, slate: Slate) -> None:
        """Raises `Refusal` unless the slate could have come from a tracked game, whose setup the rules have allowed."""
        rules = self.opening(slate, slate.players or _ALL_SEATS).rules
        check_setup(rules.setup, rules.modules)
        for lay in (self.for_cities, self.for_fuel, self.for_round):
            lay(slate)
