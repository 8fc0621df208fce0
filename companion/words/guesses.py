"""Guessed figures in words."""

from collections.abc import Iterable

from companion.components.text import N_
from companion.engine.guesses import kind_of, owner_of
from companion.engine.position import Position, Standing
from companion.words import nouns
from companion.words.language import t

_KINDS = {
    "money": N_("Money"),
    "plants": N_("Plants"),
    "tableau": N_("Plants"),
    "cities": N_("Cities"),
    "sites": N_("Cities"),
    "fuel": N_("Fuel"),
    "workers": N_("Workers"),
    "market": N_("Plant market"),
    "markers": N_("Plant market"),
    "fuel-market": N_("Fuel market"),
    "step": N_("Step"),
    "order": N_("Order"),
    "deck": N_("Cards in the deck"),
    "neutral-plants": N_("Trust"),
    "neutral-cities": N_("Trust"),
    "neutral-fuel": N_("Trust"),
    "memo": N_("What this board's rules keep count of"),
}
_OF_A_PLAYER = ("money", "plants", "tableau", "cities", "sites", "fuel", "workers")


def mark(position: Position, *ids: str) -> str:
    """Returns the question mark that follows a figure if any of these is guessed, and else nothing."""
    return "?" if position.guessed.intersection(ids) else ""


def figures(ids: Iterable[str]) -> str:
    """Lists the figures by kind, as in "Money (Ada, Bo) · Plant market"."""
    owners: dict[str, dict[str, None]] = {}
    for id in sorted(ids, key=lambda id: (list(_KINDS).index(kind_of(id)), id)):
        names = owners.setdefault(t(_KINDS[kind_of(id)]), {})
        if kind_of(id) in _OF_A_PLAYER:
            names[owner_of(id)] = None
    return " · ".join(f"{label} ({nouns.listed(names)})" if names else label for label, names in owners.items())


def line(ids: Iterable[str]) -> str:
    """Says that these figures are guessed."""
    return t("Guessed: {figures}", figures=figures(ids))


def final_money(position: Position, standing: Standing) -> str:
    """Returns the money in a standing. A question mark follows a guess, and stands for an unknown sum."""
    if "money" in position.players[standing.player].unknown:
        return "?"
    return f"{standing.money}{mark(position, f'money:{standing.player}')}"
