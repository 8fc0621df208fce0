"""What comes of a building turn that ends the game, with each later player's best reply."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.advice.ahead import is_due, play_ahead
from companion.advice.finishes import best_finish
from companion.advice.pacing import Work
from companion.engine.building import open_cities
from companion.engine.ending import end_game, rank
from companion.engine.facts import Refusal
from companion.engine.income import can_power
from companion.engine.moves import Build
from companion.engine.play import apply
from companion.engine.position import Position
from companion.engine.rule import Rule
from companion.engine.storage import best_output

Result = Literal["wins", "can-win", "shares", "can-share", "money-decides", "can-lose", "loses", "unknown"]


class Score(Struct, frozen=True):
    """What a player has at the end, or for one who `may_build`, the best that they can reach.

    Money that is secret or unknown is None. `powered` is then the most that any money could reach.
    """

    player: str
    powered: int
    money: int | None
    may_build: bool = False


class Ending(Struct, frozen=True):
    """How the game ends after a move. `rivals` have yet to build, or power as much as the builder."""

    result: Result
    own: Score | None = None
    rivals: tuple[Score, ...] = ()


def is_ending(position: Position) -> bool:
    """Whether the last building phase is over."""
    return position.phase == "over" or end_game in position.agenda


def _after(position: Position, move: Build) -> Position:
    """The position after the move and its draws, whatever the turn and the money."""
    built = apply(position, replace(move, anyway=True)).position
    return play_ahead(built, lambda now: not is_due(now, "draw")).position


def _final(position: Position) -> Position | None:
    """The end of the game if nobody else builds, or None if it would go on."""
    closed = play_ahead(position, lambda now: now.phase != "building").position
    return play_ahead(closed, lambda now: False).position if is_ending(closed) else None


def ends_game(position: Position, move: Build) -> bool:
    """Whether this is the last round, once the move has been made. False for a move that cannot stand."""
    try:
        after = _after(position, move)
    except Refusal:
        return False
    return _final(after) is not None


def _score(final: Position, name: str, *, may_build: bool = False) -> Score:
    player = final.players[name]
    return Score(name, can_power(final, name), None if "money" in player.unknown else player.money, may_build)


def _best_reply(position: Position, quiet: Position, name: str) -> Work[tuple[Score, Position]]:
    """The player's best score, and the game's end after it. `quiet` is the end if nobody replies."""
    player = position.players[name]
    if "money" in player.unknown:
        room = player.city_count + len(open_cities(position, name))
        return Score(name, min(room, best_output(position.cards, player.plants, player.fuel)), None, True), quiet
    finish = yield from best_finish(position, name)
    final = (_final(_after(position, finish.plan.move(name))) if finish else None) or quiet
    return _score(final, name, may_build=True), final


def _against(own: Score, rival: Score, final: Position, *, is_money_final: bool) -> Result:
    """How the builder fares against one rival."""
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


_WORST_FIRST: tuple[Result, ...] = ("loses", "can-lose", "money-decides", "can-share", "can-win", "shares", "wins")


def ending(position: Position, move: Build) -> Work[Ending | None]:
    """The result of the game after this move, or None if the game goes on."""
    after = _after(position, move)
    if (quiet := _final(after)) is None:
        return None
    if any(after.players[name].unknown - {"money"} for name in after.order):
        return Ending("unknown")
    later, having = after.waiting if is_due(after, "build") else (), position.rules.having
    # A last income depends on the houses yet to be built, and a last sale on the seller.
    is_money_final = not (having[Rule.before_scoring] or (later and having[Rule.pays_last_round]))
    own, rivals, results = _score(quiet, move.player), [], []
    for name in (name for name in after.order[::-1] if name != move.player):
        rival, final = (yield from _best_reply(after, quiet, name)) if name in later else (_score(quiet, name), quiet)
        results.append(_against(own, rival, final, is_money_final=is_money_final))
        if rival.may_build or rival.powered >= own.powered:
            rivals.append(rival)
    return Ending(min(results, key=_WORST_FIRST.index), own, tuple(rivals))
