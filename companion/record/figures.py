"""The names of a table's figures in a record, such as "Ada money" for the id "money:Ada"."""

from companion.engine.deck import STEP3
from companion.engine.guesses import DECK, kind_of, owner_of
from companion.engine.position import track_id
from companion.engine.ruleset import Ruleset


def write_figure(id: str) -> str:
    kind, owner = kind_of(id), owner_of(id)
    if kind == "fuel-market":
        return f"{owner.removeprefix('main/').replace('/', ' ')} track"
    return f"{owner} {kind}" if owner else kind.replace("-", " ")


def figure_ids(rules: Ruleset) -> dict[str, str]:
    """Returns the id of each figure that a catch-up can call a guess, by its name."""
    ids = [track_id(market, fuel) for market, sold in rules.figures.board.fuel.items() for fuel in sold]
    ids += [f"memo:{key}" for key in rules.memos]
    cards = {*range(1, STEP3), *rules.figures.plants}
    for move in rules.flow.corrections:
        kind, fields = getattr(move, "sets", ""), move.__struct_fields__
        owners = rules.setup.players if "player" in fields else cards if "number" in fields else [""]
        ids += [f"{kind}:{owner}" if owner else kind for owner in owners if kind]
    return {write_figure(id): id for id in (*ids, DECK)}
