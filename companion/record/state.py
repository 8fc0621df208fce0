"""A position as plain data, for `check --json`. What is unknown is null."""

from typing import Any, cast

from companion.components.fuel import Fuels
from companion.components.plain import to_plain
from companion.engine.position import Player, Position
from companion.engine.rule import Rule
from companion.record.figures import write_figure


def _heap(position: Position, heap: Fuels) -> dict[str, int | None]:
    return {fuel: heap.of(fuel) for fuel in position.rules.figures.fuels}


def _player(position: Position, player: Player) -> dict[str, Any]:
    held: dict[str, Any] = {"money": player.money, "plants": list(player.plants)}
    if position.rules.figures.fuels:
        held["fuel"] = _heap(position, player.fuel)
    data = {**held, **dict.fromkeys(player.unknown), "cities": sorted(player.cities)}
    if player.unplaced:
        data["houses"] = player.city_count
    if player.owes:
        data["owes"] = player.owes
    return data


def _fuel_market(position: Position, market: str) -> dict[str, int | None] | None:
    tracks = position.rules.figures.board.fuel[market]
    unknown = [fuel for fuel in tracks if not position.knows_track(market, fuel)]
    if unknown and len(unknown) == len(tracks):
        return None
    return _heap(position, position.fuel[market]) | dict.fromkeys(unknown)


def state(position: Position) -> dict[str, Any]:
    """Returns the position in the form that `docs/records.md` describes."""
    unknown = position.unknown
    data: dict[str, Any] = {
        "round": position.known_round,
        "step": position.step,
        "phase": position.phase,
        "order": list(position.order),
        "plant_market": None if "market" in unknown else list(position.plants_in_market),
    }
    if position.rules.figures.fuels:
        data["fuel_market"] = {market: _fuel_market(position, market) for market in position.fuel}
    data["players"] = {name: _player(position, player) for name, player in position.players.items()}
    if due := position.due:
        data["due"] = {"kind": due.kind, "players": list(due.players)}
    if position.guessed:
        data["guessed"] = sorted(map(write_figure, position.guessed))
    if position.phase == "over":
        data["winners"] = list(position.winners) or None
        for name in position.order:
            data["players"][name]["powered"] = None
        for standing in position.standings:
            data["players"][standing.player]["powered"] = standing.powered
    for rule in position.rules.having[Rule.report]:
        rule.report(position, data)
    return cast("dict[str, Any]", to_plain(data))
