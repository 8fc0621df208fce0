"""Verdicts and reports that a referee can hand over."""

from collections.abc import Iterator

from companion.advice.remarks import Remark, let_stand, remarks
from companion.advice.routes import next_houses
from companion.advice.verdict import Verdict
from companion.engine.building import builder
from companion.engine.facts import Refusal
from companion.engine.plant_market import minimum_bid
from companion.engine.position import Position
from companion.engine.scrapping import forced_returns
from companion.engine.storage import storage
from companion.record.records import Record
from companion.words import chores, nouns, refusals
from companion.words.language import t, tn
from companion.words.moves import in_words
from companion.words.reference import PHASE_TOPICS, explain, topics


def moment(position: Position) -> str:
    number = "?" if "round" in position.unknown else position.round
    return t("Round {round} · Step {step} · {phase}", round=number, step=position.step, phase=nouns.phase(position))


def _houses(position: Position, name: str) -> str:
    prices = sorted((each.cost, city) for city, each in next_houses(position, builder(position, name)).items())
    return nouns.listed(f"{city} {cost}" for cost, city in prices[:8])


def _room(position: Position, name: str) -> str:
    player = position.players[name]
    room, places = storage(position.cards, player.plants), []
    if any(room.own):
        places.append(nouns.heap(room.own))
    if room.hybrid:
        places.append(f"{room.hybrid} {nouns.noun('hybrid')}")
    return t("Room for {room}; stored: {stock}", room=nouns.listed(places), stock=nouns.heap(player.fuel))


def legal_moves(position: Position) -> str:
    """What is due, with its bounds."""
    due, bounds = position.due, ""
    if due is None:
        return nouns.due(due, position.rules)
    name = due.players[0] if due.players else ""
    if due.kind == "choose":
        bids = (f"{card} ≥ {minimum_bid(position, card)}" for card in due.options)
        bounds = nouns.listed(bids)
    elif due.kind == "draw":
        bounds = nouns.cards(due.options)
    elif due.kind == "scrap":
        bounds = nouns.listed(
            f"{plant} (−{nouns.heap(forced_returns(position, name, plant)[0])})" for plant in due.options
        )
    elif due.kind == "buy":
        bounds = _room(position, name)
    elif due.kind == "build":
        bounds = _houses(position, name)
    elif due.kind == "place":
        bounds = nouns.listed(due.cities)
    return f"{nouns.due(due, position.rules)} ({bounds})" if bounds else nouns.due(due, position.rules)


def _refused(position: Position, refusal: Refusal) -> Iterator[str]:
    yield from (t("Rule: {rule}", rule=text) for text in explain(position.rules, refusal.rule))
    yield t("Legal instead: {moves}", moves=legal_moves(position))


def headline(refusal: Refusal) -> str:
    return f"{refusals.refusal(refusal)} [{refusal.rule}]"


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    position = verdict.position
    yield f"{nouns.game_name(position.rules.setup)} · {moment(position)}"
    yield f"“{in_words(position, verdict.move)}”"
    if verdict.refusal:
        yield f"{t('Not legal')}: {headline(verdict.refusal)}"
        yield from (f"  {chores.quote(position, priced)}" for priced in verdict.quotes)
        yield from _refused(position, verdict.refusal)
        return
    yield t("Legal")
    if any("money" in position.players[name].unknown for name in position.order):
        yield t("Money that is secret or unknown has not been checked.")
    for job in verdict.chores:
        yield chores.chore(position, job)
        yield from (f"  {item}" for item in chores.items(position, job))
    yield from (t("Remark: {remark}", remark=headline(remark)) for remark in verdict.remarks)
    topic = verdict.chores[0].topic if verdict.chores else PHASE_TOPICS.get(position.phase, position.phase)
    if found := topics(position.rules).get(topic):
        yield from (t("Rule: {rule}", rule=text) for text in found.paragraphs)


def record_remarks(record: Record) -> list[tuple[int, Remark]]:
    entries = zip(record.lines, record.game.entries if record.game else (), strict=True)
    found = ((line, [*let_stand(entry.chores), *remarks(entry.before, entry.move)]) for line, entry in entries)
    return [(line, remark) for line, several in found for remark in several]


def stopped_at(name: str, record: Record) -> str:
    assert record.refusal
    return f"{name}:{record.refused_line}: {headline(record.refusal)}"


def report_lines(name: str, record: Record) -> Iterator[str]:
    game = record.game
    if record.refusal:
        yield stopped_at(name, record)
        if record.refused_text:
            yield f"  > {record.refused_text[:200]}"
        if game and record.status == 1:
            yield f"  {nouns.game_name(game.setup)} · {moment(game.position)}"
            yield from (f"  {line}" for line in _refused(game.position, record.refusal))
    elif game:
        count = tn("{n} entry", "{n} entries", len(game.entries))
        yield f"{name}: {t('Legal')} · {count} · {nouns.game_name(game.setup)} · {moment(game.position)}"
        for each in game.position.standings:
            result = t("powers {powered}, has {money} Elektro", powered=each.powered, money=each.money)
            yield f"  {each.place}. {each.player}: {result}"
    if game:
        yield from (f"  {line}" for line in nouns.house_rules_line(game.setup))
    for line, remark in record_remarks(record):
        yield f"  {t('Line {line}', line=line)}: {t('Remark: {remark}', remark=headline(remark))}"


def restored_line(added: int, known: int, damaged: int) -> str:
    said = t("Games restored: {added}. Here already: {known}.", added=added, known=known)
    return f"{said} {t('Damaged, and left out: {count}.', count=damaged)}" if damaged else said
