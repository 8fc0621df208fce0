"""A position as plain data, for `check --json`. What is unknown is null."""

from typing import Any

from companion.engine.position import Player, Position
from companion.engine.rule import Rule


def _player(player: Player) -> dict[str, Any]:
    held = {"money": player.money, "plants": list(player.plants), "fuel": player.fuel._asdict()}
    return {**held, **dict.fromkeys(player.unknown), "cities": sorted(player.cities)}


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
        data["winners"] = list(position.winners) or None
        for name in position.order:
            data["players"][name]["powered"] = None
        for standing in position.standings:
            data["players"][standing.player]["powered"] = standing.powered
    for rule in position.rules.having[Rule.report]:
        rule.report(position, data)
    return data
