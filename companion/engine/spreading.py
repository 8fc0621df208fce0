"""What is worked out from a guess is a guess too."""

from msgspec.structs import replace

from companion.engine import moves
from companion.engine.facts import Chore, Do
from companion.engine.guesses import DECK, ON_THE_MAP, memo_ids, of_kinds, owner_of, track_ids
from companion.engine.outcome import Outcome
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.table import Table

_NEUTRAL = ("neutral-plants", "neutral-cities", "neutral-fuel")


def _grounds(position: Position, move: moves.Move, job: Chore) -> set[str]:
    """Returns the guessed figures that the chore's sum was worked out from."""
    guessed, having = position.guessed, position.rules.having
    own = {id for id in guessed if owner_of(id) == job.facts.get("player")} - of_kinds(guessed, "money")
    rules = guessed & memo_ids(position, "money")
    if job.kind is Do.REFILL:
        return of_kinds(guessed, "fuel", "fuel-market", "step") | guessed & memo_ids(position, "fuel-market")
    if "plant" in job.facts and "player" not in job.facts and job.kind not in (Do.ADD_PLANT, Do.OFFER_PLANT):
        return of_kinds(guessed, "market")
    if not job.kind.sign or job.topic == "corrections" or job.kind is Do.BUY_PLANT:
        return set()
    if job.kind is Do.BUY_FUEL:
        tracks = {id for id in of_kinds(guessed, "fuel-market") if id.rpartition("/")[2] in job.facts["tokens"]}
        has_own_prices = having[Rule.token_prices] or having[Rule.slot_prices]
        return tracks | (rules | of_kinds(own, "cities") | guessed & {"step"} if has_own_prices else set())
    if "quotes" in job.facts:
        return of_kinds(guessed, *ON_THE_MAP) | of_kinds(own, "tableau") | rules
    if "wages" in job.facts:
        return of_kinds(guessed, "workers", "step")
    return (of_kinds(own, "cities") if isinstance(move, moves.Run) else own) | rules


def _of_the_turn(before: Position, move: moves.Move, outcome: Outcome) -> set[str]:
    """Returns the figures that the rules have changed by themselves, or may have had to, on the ground of a guess."""
    now, guessed, found = outcome.position, outcome.position.guessed, set[str]()
    steering = of_kinds(guessed, "market", "step", "plants", "cities", "neutral-plants") | (
        guessed & memo_ids(now, "market")
    )
    if steering:
        found |= {"market", DECK, *memo_ids(now, "market")}
        found |= {"step"} if before.step < 3 and now.rules.terms.has_steps else set()
        found |= {f"money:{move.player}"} if isinstance(move, moves.Offer) and move.price is None else set()
    if now.neutral and guessed - of_kinds(guessed, "money", "order", "neutral-cities", DECK):
        found |= {*_NEUTRAL, *(track_ids(now) if before.phase == "fuel" else ())}
    is_refilled = before.phase == "bureaucracy" and (not now.waiting or now.round != before.round)
    supplies = of_kinds(guessed, "fuel", "fuel-market", "step", "plants") | guessed & memo_ids(now, "fuel-market")
    if is_refilled and supplies:
        lasting = {id for id in memo_ids(now, "money") if not now.rules.memos[owner_of(id)].each_round}
        found |= track_ids(now) | lasting
    if now.phase == "over" and guessed & memo_ids(now, "money"):
        found |= {f"money:{name}" for name in now.order}
    for job in outcome.chores:
        if job.kind in (Do.BUY_PLANT, Do.SCRAP) and f"plants:{job.facts['player']}" in guessed and now.fuel:
            found.add(f"fuel:{job.facts['player']}")
    return found


def spread(before: Position, move: moves.Move, outcome: Outcome) -> Outcome:
    """Returns the outcome with a mark on all that follows from a guess. The rules took over at `before`."""
    now, chores = outcome.position, []
    memos, is_new_round = now.rules.memos.values(), now.round != before.round
    spent = (memo for memo in memos if (memo.each_round and is_new_round) or not memo.matters_in(now.phase))
    now = replace(now, guessed=now.guessed - {f"memo:{memo.key}" for memo in spent})
    has_played = not isinstance(move, moves.Correction) or (before.phase, before.market) != (now.phase, now.market)
    guessed = now.guessed | (_of_the_turn(before, move, outcome) if has_played else set())
    for job in outcome.chores:
        is_guess = bool(_grounds(outcome.position, move, job))
        if job.kind is Do.ORDER:
            is_guess = bool(of_kinds(guessed, "cities", "plants", "tableau"))
            guessed = guessed | {"order"} if is_guess else guessed - {"order"}
        elif is_guess and job.kind.sign:
            guessed |= {f"money:{job.facts['player']}"}
        chores.append(replace(job, is_guess=is_guess))
    if now.phase != "over" or guessed == now.guessed:
        return Outcome(replace(now, guessed=guessed), tuple(chores))
    # The places were found before the last income had its mark.
    table = Table(replace(now, guessed=guessed))
    table.chores = [job for job in chores if job.kind not in (Do.GAME_OVER, Do.UNDECIDED)]
    now.rules.flow.end(table)
    return table.settle()
