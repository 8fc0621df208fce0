"""What comes of a building turn that ends the game, with each later player's best reply."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.ahead import is_due, play_ahead
from companion.advice.finishes import best_finish
from companion.advice.grounds import guesses_behind
from companion.advice.pacing import Work
from companion.engine.agenda import is_planned
from companion.engine.building import open_cities, quotes
from companion.engine.ending import ends_this_round, rank
from companion.engine.facts import Refusal
from companion.engine.income import can_power
from companion.engine.moves import Build
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.secrecy import hide_money
from companion.engine.storage import best_output

Result = Literal["wins", "can-win", "shares", "can-share", "money-decides", "can-lose", "loses", "short", "unknown"]


class Score(Struct, frozen=True):
    """What a player has at the end, or for one who `may_build`, the best that they can reach.

    Money counts less any open debt. It is None if secret, unknown or guessed, and `powered` is then
    the most that any money could reach.
    """

    player: str
    powered: int
    money: int | None
    may_build: bool = False


class Ending(Struct, frozen=True):
    """How the game ends after a move. `rivals` have yet to build, or power as much as the builder.

    The result is "short" if the builder cannot pay for the move.
    """

    result: Result
    own: Score | None = None
    rivals: tuple[Score, ...] = ()
    guessed: frozenset[str] = frozenset()
    """The guessed figures that the scores rest on. With any, no result is certain."""
    better: "Ending | None" = None
    """How it ends after the builder's best choice of cities, where that is better."""


def is_ending(position: Position) -> bool:
    """Whether the last building phase is over."""
    return position.phase == "over" or is_planned("scoring", position.agenda)


def _after(position: Position, move: Build) -> Position:
    """Returns the position after the move and its draws, whatever the turn and the money."""
    built = apply(position, replace(move, anyway=True)).position
    return play_ahead(built, lambda now: not is_due(now, "draw")).position


def _final(position: Position) -> Position | None:
    """Returns the end of the game if nobody else builds, or None if it would go on."""
    closed = play_ahead(position, lambda now: now.phase != "building").position
    return play_ahead(closed, lambda now: False).position if is_ending(closed) else None


def ends_game(position: Position, move: Build) -> bool:
    """Whether this is the last round, once the move has been made. False for a move that cannot stand."""
    try:
        after = _after(position, move)
    except Refusal:
        return False
    return _final(after) is not None


def final_money(position: Position, name: str) -> int:
    """Returns the player's money as the tie-break counts it."""
    return rank(position, {name: 0})[0].money


def _score(final: Position, name: str, *, may_build: bool = False) -> Score:
    money = final_money(final, name) if final.knows_money(name) else None
    return Score(name, can_power(final, name), money, may_build)


def _with_any_money(position: Position, name: str) -> Score:
    player = position.players[name]
    room = player.city_count + len(open_cities(position, name))
    return Score(name, min(room, best_output(position.cards, player.plants, player.fuel)), None, True)


def _best_reply(position: Position, quiet: Position, name: str) -> Work[tuple[Score, Position]]:
    """Returns the player's best score, and the game's end after it. `quiet` is the end if nobody replies."""
    if not position.knows_money(name):
        return _with_any_money(position, name), quiet
    finish = yield from best_finish(position, name)
    final = (_final(_after(position, finish.plan.move(name))) if finish else None) or quiet
    return _score(final, name, may_build=True), final


def _against(own: Score, rival: Score, final: Position, *, is_money_final: bool) -> Result:
    """Returns how the builder fares against one rival."""
    is_tied = own.powered == rival.powered
    if is_tied and None in (own.money, rival.money):
        return "money-decides"
    places = {each.player: each.place for each in rank(final, {own.player: own.powered, rival.player: rival.powered})}
    is_certain = is_money_final or not is_tied
    if places[own.player] < places[rival.player]:
        return "wins" if is_certain else "can-win"
    if places[own.player] == places[rival.player]:
        return "shares" if is_certain and not rival.may_build else "can-share"
    return "loses" if is_certain and not rival.may_build else "can-lose"


_WORST_FIRST: tuple[Result, ...] = (
    "short",
    "loses",
    "can-lose",
    "money-decides",
    "can-share",
    "can-win",
    "shares",
    "wins",
)
_IN_DOUBT: dict[Result, Result] = {"wins": "can-win", "shares": "can-share", "loses": "can-lose"}


def ending(position: Position, move: Build) -> Work[Ending | None]:
    """Returns the result of the game after this move, or None if the game goes on."""
    name, players = move.player, position.players
    # Guessed money tells no more than secret money does.
    position = hide_money(position, [each for each in position.order if not position.knows_money(each)])
    after = _after(position, move)
    if (quiet := _final(after)) is None:
        return None
    if any(players[each].unknown - {"money"} or players[each].unplaced for each in after.order):
        return Ending("unknown")
    cost = sum(each.cost for each in quotes(position, move))
    if not position.can_pay(name, cost):
        return Ending("short")
    later, having = after.waiting if is_due(after, "build") else (), position.rules.having
    # A last income depends on the houses yet to be built, and a last sale on the seller.
    is_money_final = not (having[Rule.before_scoring] or (later and having[Rule.pays_last_round]))
    own, rivals, results = _score(quiet, name), [], []
    for other in (other for other in after.order[::-1] if other != name):
        rival, final = (
            (yield from _best_reply(after, quiet, other)) if other in later else (_score(quiet, other), quiet)
        )
        results.append(_against(own, rival, final, is_money_final=is_money_final))
        if rival.may_build or rival.powered >= own.powered:
            rivals.append(rival)
    result = min(results, key=_WORST_FIRST.index)
    guessed = guesses_behind(position) - {f"money:{each}" for each in position.order}
    may_be_short = cost > 0 and not position.knows_money(name)
    if guessed or (may_be_short and result != "loses"):
        result = _IN_DOUBT.get(result, result)
    return Ending(result, own, tuple(rivals), guessed)


def _best_ending(position: Position, name: str, picked: Ending) -> Work[Ending | None]:
    """Returns how the game ends after the builder's best choice among those that end it."""
    if position.knows_money(name):
        least = 0 if ends_this_round(position) else position.rules.terms.end_cities
        finish = yield from best_finish(position, name, least)
        return (yield from ending(position, finish.plan.move(name))) if finish else None
    if picked.result != "loses":
        return None
    best = _with_any_money(position, name)
    is_beaten = any(rival.powered > best.powered and not rival.may_build for rival in picked.rivals)
    return None if is_beaten else Ending("money-decides", best)


def ending_so_far(position: Position, move: Build) -> Work[Ending | None]:
    """Returns the `ending` of an unfinished move, with the `better` one that the builder can reach."""
    picked = yield from ending(position, move)
    if picked is None or picked.result in ("wins", "can-win", "unknown"):
        return picked
    best = yield from _best_ending(position, move.player, picked)
    is_better = best and _WORST_FIRST.index(best.result) > _WORST_FIRST.index(picked.result)
    return replace(picked, better=best) if is_better else picked
