"""A position as plain data, for `check --json`. What is unknown is null."""

from functools import singledispatch
from typing import Any

from companion.engine.position import Player, Position


def _player(player: Player) -> dict[str, Any]:
    held = {"money": player.money, "plants": list(player.plants), "fuel": player.fuel._asdict()}
    return {**held, **dict.fromkeys(player.unknown), "cities": sorted(player.cities)}


@singledispatch
def state(position: Position) -> dict[str, Any]:
    """The position in the form that `docs/records.md` describes."""
    unknown = position.unknown
    data: dict[str, Any] = {
        "round": None if "round" in unknown else position.round,
        "step": position.step,
        "phase": position.phase,
        "order": list(position.order),
        "plant_market": None if "market" in unknown else list(position.plants_in_market),
        "fuel_market": {name: None if name in unknown else heap._asdict() for name, heap in position.fuel.items()},
        "players": {name: _player(player) for name, player in position.players.items()},
    }
    if due := position.due:
        data["due"] = {"kind": due.kind, "players": list(due.players)}
    if position.phase == "over":
        data["winners"] = list(position.winners)
        for standing in position.standings:
            data["players"][standing.player]["powered"] = standing.powered
    return data
