"""`review`: who was winning when in a record, and each player's turning points."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from companion.advice.history import round_ends
from companion.advice.numbering import rounds_of
from companion.advice.pacing import finished
from companion.advice.review import Review, can_review, chances_by_round, has_blind_spots
from companion.advice.review import review as reviewed
from companion.cli.common import FILE, legal_record, say, stop, with_folder
from companion.engine.journal import Game
from companion.record.writing import write_entry
from companion.words import nouns, turning_points
from companion.words.language import t


def _as_json(found: Review, lines: Sequence[int]) -> dict[str, object]:
    chances = [
        {"line": lines[each.entry], "round": each.round.number, "phase": each.phase, "players": each.players}
        for each in found.chances
    ]
    moments = [
        {
            "player": each.player,
            "line": lines[each.entry],
            "exact": each.exact,
            "better": write_entry(each.better),
            "chance": each.chance,
            "better_chance": each.better_chance,
            "text": f"{turning_points.what_happened(each)}. {turning_points.why_better(each)}",
        }
        for each in found.moments
    ]
    return {"chances": chances, "moments": moments}


def _by_round(game: Game, found: Review) -> Iterator[str]:
    names, tracked = game.setup.players, round_ends(game)
    widths = [max(5, len(name)) for name in (t("Round"), *names)]
    rounds = chances_by_round(game, found)
    rows = [
        [str(number) if number in tracked else t("Start"), *(f"{chances[name]:.0%}" for name in names)]
        for number, chances in rounds.items()
    ]
    for row in ([t("Round"), *names], *rows):
        yield "  ".join(map(str.rjust, row, widths))


def _turning_points(game: Game, found: Review, lines: Sequence[int], name: str) -> Iterator[str]:
    moments = [each for each in found.moments if each.player == name]
    for each in moments:
        before, kind = game.entries[each.entry].before, t("Exact") if each.exact else t("Estimate")
        when = t("Line {line}, round {round}", line=lines[each.entry], round=str(rounds_of(game)[each.entry]))
        yield f"- {when}, {nouns.phase(before, before.phase)}: {turning_points.what_happened(each)} ({kind})"
        yield from textwrap.wrap(turning_points.why_better(each), 79, initial_indent="  ", subsequent_indent="  ")
        yield "  " + t("Better: {entry}", entry=write_entry(each.better))
    if has_blind_spots(game, name):
        yield t("Some moves could not be judged in full, since figures were secret or not entered.")
    elif not moments:
        yield t("No single move mattered much.")


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_folder
def review(path: Path, file: str, as_json: bool) -> None:
    """Print everyone's chances round by round, and each player's turning points. The game need not be over."""
    record, game = legal_record(path, file)
    if not can_review(game.position):
        stop(t("A review needs a game of Power Grid that is tracked in full."), 2)
    found = finished(reviewed(game))
    if as_json:
        click.echo(json.dumps(_as_json(found, record.lines)))
        return
    if not (found.chances or found.moments):
        say([t("No estimate yet")])
        return
    say([t("Estimated chance of winning, by round"), *_by_round(game, found)])
    for name in game.setup.players:
        say(["", name, *_turning_points(game, found, record.lines, name)])
    say(["", t("The chances come from computer games, and are untested on people.")])
