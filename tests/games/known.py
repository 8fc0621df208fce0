"""Reads the games in this folder, with the results and refusals that their comments give."""

from functools import cache
from pathlib import Path

from companion.record.records import read_record

FOLDER = Path(__file__).parent
GAMES = sorted(file.stem for file in FOLDER.glob("*.pgr"))


def lines_of(name):
    return (FOLDER / f"{name}.pgr").read_text("utf-8").splitlines()


@cache
def known_game(name):
    record = read_record("\n".join(lines_of(name)))
    assert not record.refusal, f"{name}, line {record.refused_line}"
    return record.game


def _listed(items):
    return " ".join(map(str, items)) or "none"


def _tokens(heap):
    return _listed(f"{count} {fuel}" for fuel, count in sorted(heap.items()) if count)


def _player(name, player):
    parts = [f"{name} {player['money']}", f"plants {_listed(sorted(player['plants']))}"]
    parts += [f"{len(player['cities'])} cities", *([_tokens(player["fuel"])] if any(player["fuel"].values()) else [])]
    parts += ["second network"] if player.get("second_network") else []
    parts += [f"powers {player['powered']}"] if "powered" in player else []
    return ", ".join(parts)


def described(state):
    """Returns a position's JSON as the comments write it, with the players in their order."""
    moment = f"won by {_listed(sorted(state['winners']))}" if "winners" in state else f"Step {state['step']}"
    table = [f"round {state['round']}, {state['phase']}, {moment}"]
    table += [f"market {_listed(sorted(state['plant_market'], key=lambda card: str(card).zfill(5)))}"]
    table += [f"{market} {_tokens(heap)}" for market, heap in sorted(state["fuel_market"].items())]
    table += (
        [f"on offer {_listed(sorted(state['on_offer']))}"] if "on_offer" in state and "winners" not in state else []
    )
    table += [f"store {state['coal_store']}"] if "coal_store" in state else []
    table += [f"oil at {_listed(sorted(state['oil_prices']))}"] if "oil_prices" in state else []
    return [" | ".join(table), " | ".join(_player(name, state["players"][name]) for name in state["order"])]
