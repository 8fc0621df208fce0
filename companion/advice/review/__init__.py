"""Looking back over a game: who was winning when, and which moves mattered."""

from collections.abc import Mapping
from itertools import pairwise

from msgspec.structs import replace

from companion.advice.chances import Estimator, can_estimate, chance_of
from companion.advice.history import round_ends
from companion.advice.numbering import Round, rounds_of
from companion.advice.pacing import Work
from companion.advice.review.auctions import judge_auction
from companion.advice.review.building import judge_building
from companion.advice.review.findings import DECISIVE, LEAST_WEIGHT, Chances, Review, Slip, TurningPoint
from companion.advice.review.running import judge_fuel, judge_run
from companion.advice.review.turn import ReviewedTurn
from companion.engine.ending import lacks_pieces
from companion.engine.guesses import DECK
from companion.engine.journal import Entry, Game
from companion.engine.moves import Bid, Build, Buy, Correction, Offer, Pass, Run, Scrap, Win
from companion.engine.position import Position

__all__ = ["Chances", "Review", "TurningPoint", "can_review", "chances_by_round", "has_blind_spots", "review"]

MOST_MOMENTS = 3

_JUDGES = {
    **dict.fromkeys((Offer, Bid, Pass, Win, Scrap), judge_auction),
    Buy: judge_fuel,
    Build: judge_building,
    Run: judge_run,
}


def can_review(position: Position) -> bool:
    """Whether the model knows this kind of game."""
    return position.rules.setup.takes_computers


def has_blind_spots(game: Game, name: str) -> bool:
    """Whether the player made moves while their own money, or anybody's pieces, were secret or not entered."""
    before = (each.before for each in game.entries if getattr(each.move, "player", "") == name)
    return any(each.players[name].unknown or lacks_pieces(each) for each in before)


def _in_hindsight(turn: ReviewedTurn, slip: Slip | None) -> Slip | None:
    """Adds whether the better move would have changed the result, where the last round can be replayed with it."""
    if slip is None or slip.why == "missed-win" or (wins := turn.wins_with(slip.better)) is None:
        return slip
    slip = replace(slip, facts={**slip.facts, "wins": wins})
    return replace(slip, exact=True, counts=DECISIVE) if wins else slip


def _moment(turn: ReviewedTurn, slip: Slip) -> TurningPoint:
    return TurningPoint(
        player=turn.name,
        entry=turn.at,
        better=slip.better,
        exact=slip.exact and not turn.entry.before.guessed - {DECK},
        chance=chance_of(slip.odds),
        better_chance=chance_of(max(slip.odds, slip.better_odds)),
        why=slip.why,
        facts=slip.facts,
    )


def _phase_ended(entry: Entry, own: Round, after: Round) -> tuple[Round, str] | None:
    """Gives the phase that the entry has ended. A catch-up can end many, and stands for the last."""
    before, now = entry.before, entry.position
    if now.phase == "over" or not isinstance(entry.move, Correction):
        has_ended = (before.round, before.phase, before.winners) != (now.round, now.phase, now.winners)
        return (own, before.phase) if has_ended else None
    phases = list(now.rules.flow.phases)
    was, at = map([*phases, "over"].index, (before.phase, now.phase))
    ended, is_news = after if at else after.previous, (own, was) < (after, at) or not can_estimate(before)
    return (ended, phases[at - 1]) if is_news and ended.number != 0 else None


def chances_by_phase(game: Game, estimator: Estimator) -> Work[tuple[Chances, ...]]:
    found = []
    for at, (entry, rounds) in enumerate(zip(game.entries, pairwise(rounds_of(game)), strict=True)):
        if (ended := _phase_ended(entry, *rounds)) and can_estimate(entry.position):
            yield
            found.append(Chances(at, *ended, estimator.chances(entry.position)))
    return tuple(found)


def chances_by_round(game: Game, found: Review) -> dict[Round, Mapping[str, float]]:
    """Gives each round's latest chances, but none for a round whose end a catch-up has passed over."""
    unseen = {number for number, end in round_ends(game).items() if end is None}
    return {each.round: each.players for each in found.chances if each.round not in unseen}


def review(game: Game) -> Work[Review]:
    estimator, found = Estimator(game.position.rules), dict[str, list[tuple[float, TurningPoint]]]()
    chances = yield from chances_by_phase(game, estimator)
    for at, entry in enumerate(game.entries):
        if (judge := _JUDGES.get(type(entry.move))) and (turn := ReviewedTurn.of(game, at, estimator)):
            slip = _in_hindsight(turn, (yield from judge(turn)))
            if slip and slip.weight >= LEAST_WEIGHT:
                found.setdefault(turn.name, []).append((slip.weight, _moment(turn, slip)))
    return Review(chances, tuple(sorted((moment for each in found.values() for moment in _chosen(each)), key=_entry)))


def _chosen(weighed: list[tuple[float, TurningPoint]]) -> list[TurningPoint]:
    """Returns the weightiest moments. The weightiest exact one is always among them, since it is beyond doubt."""
    moments = [moment for _, moment in sorted(weighed, key=lambda pair: -pair[0])]
    exact = next((each for each in moments if each.exact), None)
    return sorted(moments, key=lambda each: each is not exact)[:MOST_MOMENTS]


def _entry(moment: TurningPoint) -> int:
    return moment.entry
