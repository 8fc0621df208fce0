"""What hands must now do, in words."""

from collections.abc import Sequence
from itertools import pairwise

from companion.components.text import N_
from companion.engine.building import Quote
from companion.engine.facts import Chore, Do
from companion.engine.journal import Entry
from companion.engine.moves import Draw
from companion.engine.position import Position
from companion.words import nouns, reference, refusals
from companion.words.language import t, worded_for
from companion.words.moves import correction, in_words, quiet_move

_FRAMES = {
    "ruling": N_("Ruling (the printed rules leave this open): {ruling}"),
    "one-source": N_("One source: {ruling}"),
}
_NOT_IN_THE_SENTENCE = ("move", "quotes", "tokens", "refusal", "kinds", "chores")


def chore(position: Position, job: Chore) -> str:
    if "passage" in job.facts:
        return reference.paragraphs(position.rules, [job.facts["passage"]])[0]
    facts = nouns.worded({key: value for key, value in job.facts.items() if key not in _NOT_IN_THE_SENTENCE})
    if job.kind is Do.CORRECTED:
        facts["move"] = correction(position, job.facts["move"])
    if job.kind is Do.STOOD:
        facts["refusal"] = refusals.refusal(job.facts["refusal"])
    if job.kind is Do.TAKE_BACK:
        facts["chores"] = " · ".join(chore(position, each) for each in job.facts["chores"])
    text = worded_for(position.rules, job.kind.name, job.kind.text).format_map(facts)
    if job.is_guess:
        text = t("{chore} (a guess)", chore=text)
    if job.kind.style in _FRAMES:
        return t(_FRAMES[job.kind.style], ruling=text)
    return f"{facts['market']}: {text}" if "market" in facts else text


def done(position: Position, jobs: Sequence[Chore]) -> list[str]:
    """Tells of past payouts and refills, in a line each."""
    paid = [f"{job.facts['player']} {job.facts['amount']}" for job in jobs if job.kind is Do.EARN]
    added = [_refill(position, job) for job in jobs if job.kind is Do.REFILL]
    lines = (N_("Was paid out: {items}"), paid), (N_("Was refilled: {items}"), added)
    return [t(text, items=", ".join(items)) for text, items in lines if items]


def _refill(position: Position, job: Chore) -> str:
    heap = f"{job.facts['count']}\xa0{nouns.fuel_kind(position.rules, job.facts['kind'])}"
    return f"{heap} ({nouns.noun(job.facts['market'])})" if "market" in job.facts else heap


def _hops(position: Position, priced: Quote) -> list[str]:
    network = position.rules.network
    if not priced.path:
        return [t("links {cost}", cost=priced.links)] if priced.links else []
    if not network.tolls:
        return [f"{a}–{b} {network.links[a][b]}" for a, b in pairwise(priced.path)]
    paid = [(city, network.tolls[city]) for city in priced.path[1:-1]]
    if priced.city in network.arrival:
        paid.append((priced.city, network.arrival[priced.city]))
    return [f"{city} {cost}" for city, cost in paid]


def quote(position: Position, priced: Quote, kind: str = "house") -> str:
    """Returns the cost of one house as a sum, link by link."""
    parts = [f"{nouns.noun(kind)} {priced.house}", *_hops(position, priced)]
    text = f"{priced.city}: {' + '.join(parts)} = {priced.cost}".removeprefix(": ")
    return f"{text} ({t('starts the second network')})" if priced.anew else text


def _sum(prices: Sequence[int]) -> str:
    return f"{' + '.join(map(str, prices))} = {sum(prices)}"


def items(position: Position, job: Chore) -> list[str]:
    """Returns a payment's sum, item by item."""
    if "tokens" in job.facts:
        return [f"{nouns.noun(fuel)}: {_sum(paid)}" for fuel, paid in job.facts["tokens"].items()]
    if "wages" in job.facts:
        return [_sum(job.facts["wages"])]
    priced = job.facts.get("quotes", ())
    kinds = job.facts.get("kinds") or ["house"] * len(priced)
    return [quote(position, each, kind) for each, kind in zip(priced, kinds, strict=True)]


def entry(made: Entry) -> str:
    """Returns what was entered, in one line of the reader's language.

    An entry that ends an auction is given by its result.
    """
    if sale := next((job for job in made.chores if job.kind is Do.BUY_PLANT), None):
        return chore(made.position, sale)
    if said := quiet_move(made.move):
        return said
    own = (job for job in made.chores if job.kind not in (Do.BURN, Do.STOOD))
    first = next(own, None)
    if isinstance(made.move, Draw):
        return t("Drawn: {card}", card=nouns.card(made.move.card))
    return chore(made.position, first) if first else in_words(made.position, made.move)
