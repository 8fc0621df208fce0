"""`check`, `rule`, `route` and `rules`: answers without the app."""

import json
import textwrap
from bisect import bisect_left
from pathlib import Path
from time import monotonic
from typing import Any

import click

from companion.advice.practice import sample_setup
from companion.advice.routes import Plan, cheapest_cities, cheapest_order, most_for
from companion.advice.verdict import judge
from companion.cli.common import FILE, legal_record, refusing, say, stop, with_folder
from companion.components.figures import EDITIONS
from companion.components.names import Names
from companion.components.tables import BOARDS
from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.outpost.assemble import OUTPOST, practice_setup
from companion.record import syntax
from companion.record.entries import notation_for
from companion.record.records import Record, read_file
from companion.record.state import state
from companion.saves.folder import Folder
from companion.variants.assemble import VARIANTS, start
from companion.words import chores, nouns, reference, refusals, verdicts
from companion.words.language import in_english, t

SEARCH_SECONDS = 20


def _finding(line: int, refusal: Refusal) -> dict[str, Any]:
    with in_english():
        return {"line": line, "rule": refusal.rule, "message": refusals.refusal(refusal)}


def _result(file: str, record: Record, states: bool) -> dict[str, Any]:
    game = record.game
    result = {
        "file": file,
        "ok": record.refusal is None,
        "state": state(game.position) if game else None,
        "refusal": _finding(record.refused_line, record.refusal) if record.refusal else None,
    }
    if remarks := verdicts.record_remarks(record):
        result["remarks"] = [_finding(*remark) for remark in remarks]
    if states:
        entries = zip(record.lines, game.entries if game else (), strict=True)
        result["states"] = [{"line": line, **state(entry.position)} for line, entry in entries]
    return result


@click.command()
@click.argument("files", nargs=-1, required=True, type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON per file.")
@click.option("--states", is_flag=True, help="With --json, add the position after every entry.")
@with_folder
def check(folder: Folder, files: tuple[str, ...], as_json: bool, states: bool) -> None:
    """Check records. Exits with 0 if all are legal, 1 if one breaks a rule, 2 if one cannot be read."""
    status, own = 0, folder.own_boards()
    for file in files:
        record = read_file(Path(file), own)
        status = max(status, record.status)
        if as_json:
            click.echo(json.dumps(_result(file, record, states)))
        else:
            say(verdicts.report_lines(file, record))
    raise SystemExit(status)


@click.command()
@click.argument("file", type=FILE)
@click.argument("entry")
@click.option("--line", type=click.IntRange(1), help="Judge the entry in place of this line, not at the end.")
@with_folder
def rule(folder: Folder, file: str, entry: str, line: int | None) -> None:
    """Rule on one entry, such as "Ada builds Köln". The exit statuses are those of check."""
    record, game = legal_record(folder, file, line)
    if line:
        game = game.until(bisect_left(record.lines, line))
    with refusing():
        verdict = judge(game.position, notation_for(game.setup).read(entry))
    say(verdicts.verdict_lines(verdict))
    raise SystemExit(1 if verdict.refusal else 0)


def _plan(position: Position, name: str, to: str | None, count: int | None, cash: int | None) -> Plan:
    deadline = monotonic() + SEARCH_SECONDS

    def out_of_time() -> bool:
        return monotonic() > deadline

    if to is not None:
        return cheapest_order(position, name, map(notation_for(position.rules.setup).city, syntax.some(to)))
    if cash is not None:
        return most_for(position, name, cash, out_of_time)
    if (plan := cheapest_cities(position, name, count or 0, stop=out_of_time)) is None:
        raise Refusal("route.none", player=name)
    return plan


@click.command()
@click.argument("file", type=FILE)
@click.option("--player", required=True, help="Whose network to extend.")
@click.option("--to", help="The cheapest order for these cities, separated by commas.")
@click.option("--cities", type=click.IntRange(0), help="The cheapest plan for this many new cities.")
@click.option("--cash", type=click.IntRange(0), help="The most cities for this money.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_folder
def route(
    folder: Folder, file: str, player: str, to: str | None, cities: int | None, cash: int | None, as_json: bool
) -> None:
    """Plan the cheapest building from the position at a record's end."""
    if [to, cities, cash].count(None) != 2:
        raise click.UsageError("Give exactly one of --to, --cities and --cash.")
    position = legal_record(folder, file)[1].position
    with refusing():
        plan = _plan(position, syntax.named(Names(position.players), player, "player"), to, cities, cash)
    if as_json:
        paths = [each.path for each in plan.quotes]
        click.echo(json.dumps({"cost": plan.cost, "cities": plan.cities, "paths": paths, "proven": plan.proven}))
        return
    say(chores.quote(position, each) for each in plan.quotes)
    say([f"{nouns.cities(len(plan.quotes))}: {plan.cost}", *([] if plan.proven else [t("not yet proven best")])])


@click.command()
@click.argument("topic", nargs=-1)
@click.option("--board", default="germany", show_default=True)
@click.option("--edition", type=click.Choice(EDITIONS, case_sensitive=False), default="classic", show_default=True)
@click.option("--variant", type=click.Choice(list(filter(None, VARIANTS)), case_sensitive=False))
@click.option("--players", type=click.IntRange(2, 6), help="The default is 4, or 2 against the Trust.")
@with_folder
def rules(
    folder: Folder, topic: tuple[str, ...], board: str, edition: str, variant: str | None, players: int | None
) -> None:
    """Print the rules on a topic, or search them. With no topic: a summary, and the topics."""
    count = players or (2 if variant == "trust" else 4)
    with refusing():
        board = syntax.named(Names((*BOARDS, OUTPOST, *folder.own_boards())), board, "board")
        if board == OUTPOST:
            held = start(practice_setup(count)).position.rules
        else:
            held = start(sample_setup(board, count, edition, variant, folder.figures(board, edition))).position.rules
    known = reference.topics(held)
    found = reference.search(held, " ".join(topic)) if topic else [known["summary"]]
    listing = t("Topics: {topics}", topics=", ".join(known))
    if not found:
        stop(f"{t('Nothing found.')} {listing}", 2)
    say([nouns.game_name(held.setup)])
    for each in found:
        say(["", each.title])
        for text in each.paragraphs:
            say(textwrap.wrap(text, 79, initial_indent="- ", subsequent_indent="  "))
    say([] if topic else ["", *textwrap.wrap(listing, 79)])


COMMANDS = (check, rule, route, rules)
