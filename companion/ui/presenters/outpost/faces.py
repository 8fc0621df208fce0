"""How Outpost's cards and its labour market look."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from companion.outpost.box import OutpostCard
from companion.outpost.words import card_words
from companion.ui.kit.blocks import Keys
from companion.ui.kit.game_blocks import MarketTrack
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Face, shortened
from companion.words import nouns
from companion.words.language import t, tn

K = TypeVar("K", bound=str)

WORKERS = ("labour", "worker")
"""The market and the kind of token by which a desk marks the workers that it hires."""
ICONS: dict[str, IconName] = {"house": "house", "plant": "factory", "shelter": "bed"}
LONGEST_NOTE = 20


def describe_card(card: OutpostCard | None) -> str:
    return f"{nouns.noun(card.kind)}: {card_words(card)}" if card else "?"


def _effects(card: OutpostCard) -> str:
    effects = [
        card.hiring and t("Wages −{amount}", amount=card.hiring),
        card.output and t("Output +{amount}", amount=card.output),
        card.income and t("Income +{amount}", amount=card.income),
        shortened(nouns.card_text(card.text), LONGEST_NOTE),
    ]
    return t(", ").join(effect for effect in effects if effect)


def outpost_face(number: int, card: OutpostCard | None) -> Face:
    """Gives the card's face, which is grey until the table has described it."""
    label, says = str(number), f"{number}: {describe_card(card)}"
    if card is None:
        return Face(label, "grey", says, gives="?")
    if card.kind == "plant":
        takes = ("worker",) if card.workers else ()
        return Face(label, "plant", says, takes, card.workers, str(card.powers), "house")
    if card.kind == "shelter":
        return Face(label, "shelter", says, gives=str(card.places), emblem="bed")
    return Face(label, "technology", says, emblem="star", note=_effects(card))


def labour_track(prices: Sequence[int], left: int, hired: int = 0) -> MarketTrack:
    """Gives the labour market with `left` workers on it, of which the cheapest `hired` are marked."""
    says = t("sold out")
    if left:
        says = tn("{n} worker from {price} up", "{n} workers from {price} up", left, price=f"€{prices[-left]}")
    return MarketTrack(t("Workers"), "worker", tuple(prices), left, says, hired, note=t("{count} left", count=left))


def kind_keys(kinds: Iterable[K], chosen: str, choose: Callable[[K], object], id: str = "kind") -> Keys:
    """Gives the choice between these kinds of piece or card."""
    keys = [
        Key(f"{id}:{kind}", nouns.noun(kind).capitalize(), partial(choose, kind), on=kind == chosen, icon=ICONS[kind])
        for kind in kinds
    ]
    return Keys(keys, "choice")
