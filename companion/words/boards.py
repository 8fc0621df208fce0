"""The boards by name, and a line on what each changes."""

from collections.abc import Iterable

from companion.components.tables import BOARDS, board_head, shipped
from companion.rules.catalogue import is_rule, rule_class
from companion.words import nouns
from companion.words.language import t

SETUP_ONLY = ("plants-out", "shuffled-deck", "own-spaces")
MOST_TITLES = 2


def board_name(key: str) -> str:
    """Returns the name to show for a board.

    A table's own boards go by their file names, so that a faulty one can be chosen and say what is wrong.
    """
    return nouns.noun(board_head(key)["name"]) if key in BOARDS else key


def board_names(own: Iterable[str]) -> dict[str, str]:
    return {key: board_name(key) for key in (*BOARDS, *own)}


def _opening_prices(key: str) -> dict[str, int]:
    """Gives the price of the cheapest token of each fuel that the board's first market opens with."""
    tracks = next(iter(shipped(key).board.fuel.values()))
    return {fuel: track.prices[-track.start] for fuel, track in tracks.items() if track.start}


def _fuel_difference(key: str) -> list[str]:
    """Names the fuel whose opening price is furthest from the base game's, if any differs."""
    prices, usual = _opening_prices(key), _opening_prices(BOARDS[0])
    gaps = {fuel: prices[fuel] - usual[fuel] for fuel in prices if fuel in usual and prices[fuel] != usual[fuel]}
    if not gaps:
        return []
    fuel = max(gaps, key=lambda fuel: max(prices[fuel], usual[fuel]) / min(prices[fuel], usual[fuel]))
    text = t("Dearer {fuel}") if gaps[fuel] > 0 else t("Cheaper {fuel}")
    return [text.format(fuel=nouns.noun(fuel))]


def board_line(key: str) -> str:
    """Gives a few words on what is special about the board. The rules that matter most in play come first."""
    if key not in BOARDS:
        return ""
    head = board_head(key)
    named = [name for name, figures in head.get("rules", {}).items() if figures is not False and is_rule(name)]
    named.sort(key=SETUP_ONLY.__contains__)
    titles = [t(title) for name in named if (title := rule_class(name).title)]
    if head["markets"] > 1:
        titles.insert(0, t("Two fuel markets"))
    elif len(titles) < MOST_TITLES:
        titles += _fuel_difference(key)
    if not titles:
        return t("The base rules")
    return " · ".join(titles[:MOST_TITLES]) + ("\N{NO-BREAK SPACE}…" if len(titles) > MOST_TITLES else "")


def deck_names(decks: Iterable[str]) -> dict[str, str]:
    """Returns the name to show for each deck. The standard plants come first, under an empty key."""
    return {"": t("The standard plants"), **{deck: nouns.noun(deck) for deck in decks}}
