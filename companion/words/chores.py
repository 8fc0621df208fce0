"""What hands must now do, in words."""

from companion.engine.building import Quote
from companion.engine.facts import Chore, Do
from companion.engine.position import Position
from companion.outpost.colony import Colony
from companion.record.entries import spell
from companion.words import nouns
from companion.words.language import later, t

CHORES = {
    Do.ORDER: later("Set the order: {order}"),
    Do.BUY_PLANT: later("{player} pays {amount} and takes plant {plant}"),
    Do.SCRAP: later("{player} puts plant {plant} in the box"),
    Do.RETURN_FUEL: later("{player} returns {fuel} to the supply"),
    Do.ADD_PLANT: later("Sort plant {plant} into the future market"),
    Do.UNSOLD: later("Nobody bought: plant {plant} goes in the box"),
    Do.LOWEST_LEAVES: later("The lowest plant, {plant}, goes in the box"),
    Do.UNDER_DECK: later("Put plant {plant} under the deck"),
    Do.DECK_EMPTY: later("The deck is empty: draw nothing"),
    Do.OUTGROWN: later("Plant {plant} is outgrown by {cities} cities: it goes in the box"),
    Do.DISCOUNT: later("Put the discount token on plant {plant}"),
    Do.DISCOUNT_ENDS: later("Plant {plant} was not sold at its discount: it goes in the box"),
    Do.UNDERCUT: later("Plant {plant} is below {discounted}: it goes in the box, and the discount token comes off"),
    Do.BUY_FUEL: later("{player} pays {amount} and takes {fuel}"),
    Do.BUILD: later("{player} pays {amount} and builds in {cities}"),
    Do.BURN: later("{player} burns {fuel}"),
    Do.EARN: later("{player} powers {powered} and gets {amount}"),
    Do.REFILL: later("Add {count} {kind}: {slots}"),
    Do.REFILL_SHORT: later("The supply had {count} {kind}, of the {wanted} due"),
    Do.URANIUM_ENDS: later("Plant {plant} is sold: uranium is never refilled again"),
    Do.STEP2: later("Step 2 begins: a second house per city, and the Step 2 refill"),
    Do.STEP2_FIRST: later("It is still Step 1, so Step 2's market change comes first"),
    Do.STEP3: later("Step 3 begins: a third house per city, every plant on offer, and the Step 3 refill"),
    Do.STEP3_JOINS: later("Put the Step 3 card at the end of the market until this phase is over"),
    Do.STEP3_LEAVES: later("The Step 3 card goes in the box"),
    Do.SHUFFLE: later("Shuffle the deck"),
    Do.STEP3_ASIDE: later("Set the Step 3 card aside and draw again"),
    Do.GAME_OVER: later("The game is over. Winner: {winners}"),
    Do.TRUST_HOUSE: later("Put a Trust house on the {space} space of {city}"),
    Do.TRUST_PLANT: later("Give plant {plant} to the Trust"),
    Do.TRUST_SCRAP: later("The Trust's plant {plant} goes in the box"),
    Do.TRUST_FUEL: later("Move {fuel} from the market to the Trust"),
    Do.TRUST_RETURNS: later("Return the Trust's {fuel} to the supply"),
    Do.ERECT: later("{player} pays {amount} and builds: {pieces}"),
    Do.ARRANGE: later("{player} puts these cards on the tableau: {cards}"),
    Do.HIRE: later("{player} pays {amount} and hires {count}"),
    Do.SHELTER: later("{player} pays {amount} and moves {count} from the labour market into shelters"),
    Do.DISMISS: later("{player} returns {count} to the labour market"),
    Do.MARKERS: later("Put a discount marker on each of {cards}"),
    Do.REMIND: later("{player}, remember card {card}: {text}"),
    Do.CORRECTED: later("Corrected: {move}"),
    Do.LEFT: later(
        "House rule: {player}'s houses stay and block, the plants go in the box and the fuel to the supply. "
        "Refills and thresholds stay those for {count} players"
    ),
    Do.RULING: later("Ruling (the printed rules leave this open): {ruling}"),
}

OUTPOST_CHORES = CHORES | {
    Do.BUY_PLANT: later("{player} pays {amount} and takes card {plant}"),
    Do.ADD_PLANT: later("Sort card {plant} into the market"),
    Do.UNSOLD: later("Nobody bought: card {plant} goes in the box"),
    Do.LOWEST_LEAVES: later("The lowest card, {plant}, goes in the box"),
    Do.UNDER_DECK: later("Put card {plant} under the deck"),
    Do.STEP2: later("Step 2 begins: a second house per city"),
    Do.STEP3: later("Step 3 begins: a third house per city, and every card on offer"),
    Do.LEFT: later("House rule: {player}'s buildings stay and block; the cards and workers go back"),
}

RULINGS = {
    "houses": later("the houses in the box set no limit."),
    "step3-for-step2": later("a Step 3 card drawn for Step 2 leaves at once, with the lowest plant."),
    "step2-first": later("if Step 3 comes in Step 1, Step 2's market change is made first."),
    "first-game": later("in the first game the Step 3 card is set aside, and another card is drawn."),
    "board-full": later("a first game also ends when no city has an open space."),
    "national": later("a national city's 15 opens in Step 2, and its 20 in Step 3."),
    "planned-step3": later("Step 3 starts with the next round, and the market changes no further in this one."),
}

HEADLINES = frozenset({Do.STEP2, Do.STEP3, Do.GAME_OVER, Do.URANIUM_ENDS})


def chore(position: Position, job: Chore) -> str:
    special = ("slots", "move", "quotes", "ruling")
    facts = nouns.worded({key: value for key, value in job.facts.items() if key not in special})
    outpost = isinstance(position, Colony)
    template = (OUTPOST_CHORES if outpost else CHORES)[job.kind]
    if job.kind is Do.REFILL:
        slots = job.facts["slots"]
        facts["slots"] = nouns.listed(t("{count} on {price}", count=n, price=price) for price, n in slots)
    elif job.kind is Do.CORRECTED:
        move = job.facts["move"]
        facts["move"] = f"{spell(move)} ({move.reason})" if move.reason else spell(move)
    elif job.kind is Do.RULING:
        facts["ruling"] = t(RULINGS[job.facts["ruling"]])
    elif job.facts.get("on_offer") and not outpost:
        template = later("Sort plant {plant} into the offer")
    text = t(template).format_map(facts)
    return f"{facts['market']}: {text}" if "market" in facts else text


def quote(position: Position, priced: Quote, kind: str = "house") -> str:
    """One house, link by link."""
    links = position.rules.network.links
    hops = [f"{a}–{b} {links[a][b]}" for a, b in zip(priced.path, priced.path[1:], strict=False)]
    if priced.links and not hops:
        hops = [t("links {cost}", cost=priced.links)]
    parts = [f"{nouns.noun(kind)} {priced.house}", *hops]
    return f"{priced.city}: {' + '.join(parts)} = {priced.cost}".removeprefix(": ")


def items(position: Position, job: Chore) -> list[str]:
    """A payment's sum, item by item."""
    if job.kind is Do.BUY_FUEL:
        slots = job.facts["slots"].items()
        return [f"{nouns.noun(fuel)}: {' + '.join(map(str, paid))} = {sum(paid)}" for fuel, paid in slots]
    if job.kind is Do.HIRE:
        return [f"{' + '.join(map(str, job.facts['wages']))} = {sum(job.facts['wages'])}"]
    if job.kind is Do.ERECT:
        pairs = zip(job.facts["quotes"], job.facts["pieces"], strict=True)
        return [quote(position, priced, piece.kind) for priced, piece in pairs]
    return [quote(position, priced) for priced in job.facts.get("quotes", ())]
