"""Lays a slate out as a position, by a catch-up in a game that knows nothing else."""

from collections.abc import Iterable, Iterator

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
from companion.engine.setup import COLOURS, Setup, check_seating
from companion.engine.storage import storage
from companion.rules.assemble import open_game, opening_position, ruleset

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


def market_of(rules: Ruleset, slate: Slate) -> str:
    """Gives the market at which the player buys, or "" while they have yet to choose one."""
    markets = list(rules.figures.board.fuel)
    return markets[0] if len(markets) == 1 else slate.market if slate.market in markets else ""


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

    def opening(self, slate: Slate, seats: int = _ALL_SEATS) -> Position:
        """Gives the game with nothing entered. Until regions are chosen, all are in play."""
        regions = slate.regions or tuple(self.figures.board.regions)
        key = regions, seats, slate.blocked, slate.variant, slate.house_rules
        if key not in self._openings:
            if not set(regions) <= set(self.figures.board.regions):
                raise Refusal("setup.regions", "apart", regions=regions)
            setup = Setup(
                board=slate.board,
                figures=self.figures,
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
            self._openings[key] = open_game(opening_position(ruleset(setup))).position
        return self._openings[key]

    def _laid(self, opening: Position, slate: Slate, changes: Iterable[m.Correction]) -> Position:
        cities = slate.cities or tuple(city for city, has in slate.owns.items() if has and city in opening.rules.spaces)
        own = m.SetCities(ME, () if slate.cities == () else cities)
        clock = m.SetRound(1 if slate.is_first_round else 2), m.SetStep(slate.step or 1)
        return apply(opening, m.CatchUp((*clock, own, *changes))).position

    def for_cities(self, slate: Slate) -> Position:
        opening = self.opening(slate)
        others = (
            m.SetCities(rival, tuple(city for city, count in slate.houses.items() if count > at))
            for at, rival in enumerate(_RIVALS)
        )
        return self._laid(opening, slate, [*others, *_set_memos(opening.rules, slate, "cities")])

    def for_fuel(self, slate: Slate) -> Position:
        opening = self.opening(slate)
        return self._laid(opening, slate, [*_set_tracks(slate.tracks), *_set_memos(opening.rules, slate, "fuel")])

    def for_round(self, slate: Slate) -> Position:
        """Gives the start of an auction. The others have no houses in it, since the cities are priced already."""
        opening = self.opening(slate, slate.players or _ALL_SEATS)
        rules, changes = opening.rules, list[m.Correction]()
        # A market at which the player does not buy offers them nothing.
        tracks = {
            market: slate.tracks.get(market, {}) if market == market_of(rules, slate) else dict.fromkeys(sold, 0)
            for market, sold in rules.figures.board.fuel.items()
        }
        if slate.cash is not None:
            changes.append(m.SetMoney(ME, slate.cash))
        if slate.plants is not None:
            changes.append(m.SetPlants(ME, slate.plants))
            is_known = set(slate.plants) <= set(opening.cards)
            if is_known and None not in (stock := stock_of(opening, slate)).values():
                changes.append(m.SetFuel(ME, Fuels(**{fuel: count or 0 for fuel, count in stock.items()})))
        return self._laid(opening, slate, [*changes, *_set_tracks(tracks), *_set_memos(rules, slate, "fuel", "income")])

    def check(self, slate: Slate) -> None:
        for lay in (self.for_cities, self.for_fuel, self.for_round):
            lay(replace(slate, stock={}))
