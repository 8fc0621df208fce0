"""`rule`, `route`, `forecast` and `rules`: answers without the app."""

import json
import textwrap
from bisect import bisect_left
from itertools import zip_longest
from pathlib import Path
from time import monotonic

import click

from companion.advice.ahead import to_next_choice
from companion.advice.finishes import may_build
from companion.advice.forecast import best_alone, best_with_plant, supposed_sales
from companion.advice.grounds import guesses_behind
from companion.advice.pacing import finished
from companion.advice.practice import sample_setup, without_gaps
from companion.advice.routes import Plan, cheapest_cities, cheapest_order, most_for
from companion.advice.verdict import judge
from companion.cli.common import FILE, legal_record, refusing, say, stop, with_folder
from companion.components.figures import DECK_CHOICES, EDITIONS, PLAYER_COUNTS
from companion.components.names import Names
from companion.components.plain import to_plain
from companion.components.tables import BOARDS
from companion.engine.ending import ends_this_round
from companion.engine.facts import Refusal
from companion.engine.guesses import of_kinds
from companion.engine.position import Position
from companion.record import syntax
from companion.record.entries import notation_for
from companion.record.figures import write_figure
from companion.record.games import OTHER_GAMES, other_game
from companion.rules.assemble import start
from companion.rules.catalogue import VARIANTS, rule_class
from companion.saves.folder import Folder
from companion.words import chores, guesses, nouns, reference, verdicts
from companion.words.forecast import sales_line, with_plant_line
from companion.words.language import t, tn

SEARCH_SECONDS = 20


@click.command()
@click.argument("file", type=FILE)
@click.argument("entry")
@click.option("--line", type=click.IntRange(1), help="Judge the entry in place of this line, not at the end.")
@with_folder
def rule(path: Path, file: str, entry: str, line: int | None) -> None:
    """Rule on one entry, such as "Ada builds Köln". The exit statuses are those of check."""
    record, game = legal_record(path, file, line)
    if line:
        game = game.until(bisect_left(record.lines, line))
    with refusing():
        move = notation_for(game.position.rules).read(entry, game.position)
        verdict = judge(game.position, move, advises=record.notes.options.advice != "bookkeeping")
    say(verdicts.verdict_lines(verdict))
    raise SystemExit(1 if verdict.refusal else 0)


def _plan(position: Position, name: str, to: str | None, count: int | None, cash: int | None) -> Plan:
    if to is not None:
        return cheapest_order(position, name, notation_for(position.rules).sites.cities(to))
    deadline, best = monotonic() + SEARCH_SECONDS, None
    for plan in most_for(position, name, cash) if cash is not None else cheapest_cities(position, name, count or 0):
        best = plan or best
        if best and monotonic() > deadline:
            break
    if best is None:
        raise Refusal("route.none", player=name)
    return best


@click.command()
@click.argument("file", type=FILE)
@click.option("--player", required=True, help="Whose network to extend.")
@click.option("--to", help="The cheapest order for these cities, separated by commas.")
@click.option("--cities", type=click.IntRange(0), help="The cheapest plan for this many new cities.")
@click.option("--cash", type=click.IntRange(0), help="The most cities for this money.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_folder
def route(
    path: Path, file: str, player: str, to: str | None, cities: int | None, cash: int | None, as_json: bool
) -> None:
    """Plan the cheapest building from the position at a record's end."""
    if [to, cities, cash].count(None) != 2:
        raise click.UsageError("Give exactly one of --to, --cities and --cash.")
    position = legal_record(path, file)[1].position
    with refusing():
        plan = _plan(position, syntax.named(Names(position.players), player, "player"), to, cities, cash)
    if as_json:
        anew = next(({"anew": each.city} for each in plan.quotes if each.anew), {})
        paths = [each.path for each in plan.quotes]
        click.echo(json.dumps({"cost": plan.cost, "cities": plan.cities, "paths": paths, "proven": plan.proven} | anew))
        return
    say(chores.quote(position, each) for each in plan.quotes)
    say([f"{nouns.cities(len(plan.quotes))}: {plan.cost}", *([] if plan.proven else [t("not yet proven best")])])


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_folder
def forecast(path: Path, file: str, as_json: bool) -> None:
    """Print the most cities that each player can power in this round, and the most money that they then have."""
    position = legal_record(path, file)[1].position
    if not position.rules.setup.takes_computers:
        stop(t("A forecast needs a game of Power Grid that is tracked in full."), 2)
    ahead = to_next_choice(position)
    position = ahead.position
    is_auction, is_last = position.phase == "auction", position.due is not None and ends_this_round(position)
    best = {name: finished(best_alone(position, name)) for name in position.order}
    buying = {name: each for name in position.order if is_auction and (each := finished(best_with_plant(ahead, name)))}
    guessed = guesses_behind(position) | of_kinds(position.guessed, "money")
    if as_json:
        players = {name: {"powered": powered, "money": money} for name, (powered, money) in best.items()}
        report: dict[str, object] = {"round": position.known_round, "phase": position.phase, "players": players}
        report |= {"supposed_sales": supposed_sales(position), "with_plant": buying} if is_auction else {}
        report |= {"last_round": True} if is_last else {}
        report |= {"guessed": sorted(map(write_figure, guessed))} if guessed else {}
        click.echo(json.dumps(to_plain(report)))
        return
    say([verdicts.moment(position)])
    say([t("This is the last round.")] if is_last else [])
    say([guesses.line(guessed)] if guessed else [])
    say([sales_line(supposed_sales(position))] if is_auction else [])
    for name, (powered, money) in best.items():
        facts = {
            "player": name,
            "powered": "?" if powered is None else powered,
            "money": "?" if money is None else money,
        }
        if may_build(position, name):
            say([t("{player} can reach {powered} powered and {money} Elektro.", **facts)])
        else:
            say([t("{player} has {powered} powered and {money} Elektro.", **facts)])
    say(with_plant_line(name, each) for name, each in buying.items())


@click.command()
@click.argument("topic", nargs=-1)
@click.option("--board", default="germany", show_default=True)
@click.option("--edition", type=click.Choice(EDITIONS, case_sensitive=False), default="classic", show_default=True)
@click.option(
    "--deck", type=click.Choice(DECK_CHOICES, case_sensitive=False), help="The default is the standard plants."
)
@click.option("--variant", type=click.Choice(VARIANTS, case_sensitive=False))
@click.option("--players", type=click.IntRange(2, 6), help="The default is 4, or 2 against the Trust.")
@click.option("--json", "as_json", is_flag=True, help="Print one object a line, best first, with topic and text.")
@with_folder
def rules(
    path: Path,
    topic: tuple[str, ...],
    board: str,
    edition: str,
    deck: str | None,
    variant: str | None,
    players: int | None,
    as_json: bool,
) -> None:
    """Print the rules on a topic, or answer a question. With neither: a summary, and the topics."""
    # The search library is slow to import, and no other command needs it.
    from companion.words.questions import answers

    count = players or min(4, max(rule_class(variant).seats if variant else PLAYER_COUNTS))
    with refusing():
        box = Folder.at(path).box
        board = syntax.named(Names((*BOARDS, *OTHER_GAMES, *box.boards())), board, "board")
        game = other_game(board)
        if game:
            setup = game.sample(count)
        else:
            figures = without_gaps(box.figures(board, edition, deck=deck or ""))
            setup = sample_setup(board, count, edition, variant, figures, deck=deck or "")
        held = reference.whole_board(start(setup).position.rules)
    known = reference.topics(held)
    found = answers(held, " ".join(topic)) if topic else [known["summary"]]
    listing = t("Topics: {topics}", topics=", ".join(known))
    if not found:
        stop(f"{t('I do not know. No rule here fits that question.')} {listing}", 2)
    if as_json:
        for each in found:
            for text in each.paragraphs:
                click.echo(json.dumps({"topic": each.key, "text": text}))
        return
    # An answer names its own count, which the question may have changed.
    say([nouns.game_name(held.setup) + ("" if topic else f" · {tn('{n} player', '{n} players', count)}")])
    for each in found:
        say(["", each.title])
        for question, text in zip_longest(each.questions, each.paragraphs):
            say([question] if question else [])
            say(textwrap.wrap(text, 79, initial_indent="- ", subsequent_indent="  "))
    say([] if topic else ["", *textwrap.wrap(listing, 79)])
