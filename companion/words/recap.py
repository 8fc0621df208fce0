"""What has just been said and done at the table that leaves hands nothing to do, in few words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from companion.advice.guests import own_chores
from companion.engine.facts import Do
from companion.engine.journal import Entry
from companion.engine.moves import Bid, Offer, Pass, PlayerMove
from companion.words import nouns
from companion.words.language import t
from companion.words.moves import quiet_move


def _plant_bid_for(entry: Entry) -> int | None:
    if isinstance(entry.move, Offer):
        return entry.move.plant
    return entry.before.bidding.plant if entry.before.bidding and isinstance(entry.move, Bid | Pass) else None


def _last_word(name: str, highest: int | None, *, is_out: bool) -> str:
    if highest is None:
        return t("{player} passes", player=name)
    if is_out:
        return t("{player} stops at {price}", player=name, price=highest)
    return t("{player} bids {price}", player=name, price=highest)


def _bidding_war(plant: int, entries: Sequence[Entry]) -> str:
    """Gives each player's last word, with the highest bid last."""
    highest: dict[str, int | None] = {}
    out = set()
    for entry in entries:
        move, bidding = entry.move, entry.position.bidding
        assert isinstance(move, PlayerMove)
        if isinstance(move, Offer | Bid):
            highest[move.player] = move.price or (bidding.price if bidding else None)
        else:
            highest.setdefault(move.player, None)
            out.add(move.player)
    ranked = sorted(highest.items(), key=lambda each: each[1] or 0)
    words = (_last_word(name, price, is_out=name in out) for name, price in ranked)
    return t("Plant {plant}: {bids}", plant=plant, bids=nouns.listed(words))


def spoken(entries: Sequence[Entry]) -> str:
    """Gives these entries' bids, passes and empty turns as one line."""
    parts = []
    for plant, run in groupby(entries, _plant_bid_for):
        made = list(run)
        if plant is not None and len(made) > 1:
            parts.append(_bidding_war(plant, made))
        else:
            parts += [said for entry in made if (said := quiet_move(entry.move))]
    return " · ".join(parts)


def sales(entries: Sequence[Entry]) -> list[str]:
    """Tells who has bought which plant, where nobody has to hand it over."""
    sold = (job.facts for entry in entries for job in entry.chores if job.kind is Do.BUY_PLANT)
    return [t("{player} has bought plant {plant} for {amount}", **facts) for facts in sold]


def done(entry: Entry) -> str:
    """Tells of a move whose pieces have been moved already, or nothing if it has none."""
    for job in own_chores(entry)[:1]:
        if job.kind is Do.BUY_FUEL:
            return t("{player} has bought {fuel} for {amount}", **nouns.worded(_said(job.facts, "fuel")))
        if job.kind is Do.BUILD:
            return t("{player} has built in {cities} for {amount}", **nouns.worded(_said(job.facts, "cities")))
        if job.kind is Do.SCRAP:
            return t("{player} has scrapped plant {plant}", **job.facts)
    return ""


def _said(facts: Mapping[str, Any], what: str) -> dict[str, Any]:
    return {key: facts[key] for key in ("player", "amount", what)}
