"""Slips in an auction: a plant that was too dear or the wrong one, one that was missed, and the wrong one scrapped."""

from companion.advice.ahead import scrapping, weakest
from companion.advice.bots.reasons import plant_facts
from companion.advice.pacing import Work
from companion.advice.review.findings import Slip
from companion.advice.review.turn import ReviewedTurn
from companion.advice.weighing import CONTEST, best
from companion.engine.facts import Do
from companion.engine.moves import Bid, Move, Offer, Pass, Scrap, Win

FIGHT = 6
"""How much further the bidding is taken to go, if a player who dropped out had stayed in."""


def judge_auction(turn: ReviewedTurn) -> Work[Slip | None]:
    move = turn.entry.move
    if isinstance(move, Scrap):
        return _scrapping(turn, move)
    if isinstance(move, Pass):
        return (yield from (_dropping_out(turn) if turn.position.bidding else _passing(turn)))
    sale = _sale(turn)
    return (
        (yield from _buying(turn, *sale))
        if sale and sale[1] <= turn.held.money and sale[0] in turn.scales.plants
        else None
    )


def _sale(turn: ReviewedTurn) -> tuple[int, int] | None:
    """Returns the plant and its price, if this entry made the bid that won."""
    for entry in turn.game.entries[turn.at :]:
        if entry is not turn.entry and not isinstance(entry.move, Pass):
            break
        for job in entry.chores:
            if job.kind is Do.BUY_PLANT and job.facts["player"] == turn.name:
                return job.facts["plant"], job.facts["amount"]
        if not entry.position.bidding:
            break
    return None


def _facts(turn: ReviewedTurn, plant: int) -> dict[str, object]:
    return {**plant_facts(turn.position, turn.name, plant), "minimum": turn.scales.plants[plant]}


def _buying(turn: ReviewedTurn, plant: int, price: int) -> Work[Slip | None]:
    move, name, scales, minimum = turn.entry.move, turn.name, turn.scales, turn.scales.plants[plant]
    odds, other = scales.owning(plant, price), (yield from scales.instead_of(plant))
    facts = {**_facts(turn, plant), "price": price}
    if (
        isinstance(move, Offer)
        and price > minimum + FIGHT
        and (lower := scales.owning(plant, minimum + FIGHT)) > other.odds
    ):
        return Slip(odds, lower, Offer(name, plant, minimum), "opened-high", facts)
    if other.odds <= odds:
        return None
    assert turn.position.due
    chooser = turn.position.waiting[0]
    better: Move = Pass(name)
    if isinstance(move, Win) and name != chooser:
        better = Win(chooser, plant, minimum)
    elif not isinstance(move, Bid) and other.choice is not None:
        better = Offer(name, other.choice, scales.plants[other.choice])
    elif not isinstance(move, Bid) and not turn.position.due.may_pass:
        return None
    if (worth := (yield from scales.worth(plant, other.odds))) >= minimum:
        facts["worth"] = worth
    if other.choice is None:
        return Slip(odds, other.odds, better, "no-plant", {**facts, "cities_had": turn.held.city_count})
    return Slip(odds, other.odds, better, "other-plant", {**facts, "other": _facts(turn, other.choice)})


def _passing(turn: ReviewedTurn) -> Work[Slip | None]:
    scales = turn.scales
    options = yield from scales.plants_at(CONTEST if len(turn.position.waiting) > 1 else 0)
    if not options or not turn.held.plants:
        return None
    odds, plant = best(options)
    facts = {**_facts(turn, plant), "money": int(turn.held.money)}
    return Slip(scales.without_plant, odds, Offer(turn.name, plant, scales.plants[plant]), "passed", facts)


def _dropping_out(turn: ReviewedTurn) -> Work[Slip | None]:
    bidding, scales = turn.position.bidding, turn.scales
    assert bidding
    plant, price = bidding.plant, bidding.price + FIGHT
    if plant not in scales.plants or price > turn.held.money:
        return None
    yield
    if turn.held.plants and scales.owning(plant, price) <= scales.without_plant:
        return None
    other = yield from scales.instead_of(plant)
    if other.choice is None and not turn.held.plants:
        return None
    # What they may yet get depends on the next card, and the model allows for that.
    odds = max(other.odds, scales.odds(turn.position))
    facts = {**_facts(turn, plant), "price": bidding.price}
    return Slip(odds, scales.owning(plant, price), Bid(turn.name, bidding.price + 1), "dropped-out", facts)


def _scrapping(turn: ReviewedTurn, move: Scrap) -> Slip | None:
    position, cards = turn.position, turn.position.cards
    assert position.due
    plant = weakest(position, position.due.options)
    if cards[plant].powers >= cards[move.plant].powers:
        return None
    better = scrapping(position, turn.name, plant)
    facts = {"plant": move.plant, "powers": cards[move.plant].powers, "weakest": plant, "fewer": cards[plant].powers}
    return Slip(turn.odds, turn.scales.after(better), better, "scrapped", facts)
