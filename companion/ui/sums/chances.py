"""A review's chances as a chart, and who is ahead by them."""

from collections.abc import Sequence

from companion.advice.history import round_ends
from companion.advice.numbering import Round, rounds_of
from companion.advice.review import Review, TurningPoint, chances_by_round
from companion.engine.ending import final_standings
from companion.engine.journal import Game
from companion.ui import pieces
from companion.ui.kit.game_blocks import Chart, Pin, Series
from companion.words.language import t


def percent(chance: float) -> int:
    """Rounds an estimate. It never gives 100, which would be read as certain."""
    return min(99, round(100 * chance))


def _columns(game: Game, review: Review, rounds: Sequence[Round]) -> list[dict[str, int]]:
    """Gives the percentages at the start, and after each round's last phase that has any. A result is no estimate."""
    setup, end = game.setup, game.position
    latest = chances_by_round(game, review)
    even = dict.fromkeys(setup.players, 1 / len(setup.players))
    start = latest.get(rounds[0].previous, {}) if setup.mid_game else even
    shares = [start, *(latest.get(number, {}) for number in rounds)]
    columns = [{name: percent(chance) for name, chance in each.items()} for each in shares]
    if final_standings(end):
        columns[-1] = {name: round(100 * (name in end.winners) / len(end.winners)) for name in end.order}
    columns[-1] |= {name: 0 for name in setup.players if name not in end.order}
    return columns


def _place(game: Game, moment: TurningPoint, rounds: Sequence[Round]) -> float:
    """Gives where a moment lies on the axis, whose whole numbers are the ends of rounds."""
    before = game.entries[moment.entry].before
    phases = list(before.rules.flow.phases)
    return rounds.index(rounds_of(game)[moment.entry]) + (phases.index(before.phase) + 1) / len(phases)


def chances_chart(
    game: Game, review: Review | None, player: str, moments: Sequence[TurningPoint], on: TurningPoint | None
) -> Chart:
    """Gives the chart of everyone's chances by round. With no review yet, it has the same axes and no lines."""
    setup, rounds = game.setup, list(round_ends(game))
    labels = t("Start"), *map(str, rounds)
    columns = _columns(game, review, rounds) if review else [{}] * len(labels)
    lines = {
        name: Series(pieces.pawn(setup, name), tuple(column.get(name) for column in columns), name == player)
        for name in setup.players
    }
    pins = []
    for number, moment in enumerate(moments, 1):
        value = lines[player].value_at(at := _place(game, moment, rounds))
        pins.append(Pin(str(number), at, percent(moment.chance) if value is None else value, moment is on))
    title = t("Estimated chance of winning, by round")
    return Chart(title, tuple(lines.values()), labels, is_percent=True, pins=tuple(pins), has_legend=False)


def who_is_ahead(game: Game, review: Review | None) -> str:
    """Names the player with the best chance after the latest phase, unless that was long ago."""
    if review is None:
        return t("Who is ahead?")
    position = game.position
    latest = review.chances[-1] if review.chances else None
    if latest is None or latest.round < rounds_of(game)[-1].previous:
        return t("No estimate yet")
    chances = {name: percent(latest.players.get(name, 0)) for name in position.order}
    leader, *level = (name for name, chance in chances.items() if chance == max(chances.values()))
    return t("Nobody is ahead") if level else t("{player} is ahead", player=pieces.short_name(game.setup, leader))
