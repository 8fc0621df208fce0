"""Verdicts and reports that a referee can hand over."""

from collections.abc import Iterator

from companion.advice.remarks import Remark, remarks
from companion.advice.verdict import Verdict
from companion.engine.auction import forced_returns
from companion.engine.building import first_cities, open_cities, quote
from companion.engine.facts import Refusal
from companion.engine.position import Position
from companion.engine.storage import storage
from companion.record.entries import write_entry
from companion.record.records import Record
from companion.variants.trust import placeable
from companion.words import chores, nouns, refusals
from companion.words.language import t, tn
from companion.words.reference import PHASE_TOPICS, explain, topics


def moment(position: Position) -> str:
    number = "?" if "round" in position.unknown else position.round
    return t("Round {round} · Step {step} · {phase}", round=number, step=position.step, phase=nouns.phase(position))


def _houses(position: Position, name: str) -> str:
    owned, prices = position.players[name].cities, []
    for city in open_cities(position, name) if owned else first_cities(position, name):
        try:
            prices.append((quote(position, name, city, owned).cost, city))
        except Refusal:
            continue
    return nouns.listed(f"{city} {cost}" for cost, city in sorted(prices)[:8])


def _room(position: Position, name: str) -> str:
    player = position.players[name]
    room = storage(position.rules.figures.plants, player.plants)
    places = [nouns.heap(room.own)] * any(room.own) + [f"{room.hybrid} {nouns.noun('hybrid')}"] * bool(room.hybrid)
    return t("Room for {room}; stored: {stock}", room=nouns.listed(places), stock=nouns.heap(player.fuel))


def legal_moves(position: Position) -> str:
    """What is due, with its bounds."""
    due, bounds = position.due, ""
    if due is None:
        return nouns.due(due)
    name = due.players[0] if due.players else ""
    if due.kind == "choose":
        bids = (f"{card} ≥ {position.rules.market.minimum_bid(position, card)}" for card in due.options)
        bounds = nouns.listed(bids)
    elif due.kind == "draw":
        bounds = nouns.cards(due.options)
    elif due.kind == "scrap":
        bounds = nouns.listed(f"{p} (−{nouns.heap(forced_returns(position, name, p)[0])})" for p in due.options)
    elif due.kind == "buy":
        bounds = _room(position, name)
    elif due.kind == "build":
        bounds = _houses(position, name)
    elif due.kind == "place":
        bounds = nouns.listed(placeable(position))
    return f"{nouns.due(due)} ({bounds})" if bounds else nouns.due(due)


def _refused(position: Position, refusal: Refusal) -> Iterator[str]:
    yield from (t("Rule: {rule}", rule=text) for text in explain(position.rules, refusal.rule))
    yield t("Legal instead: {moves}", moves=legal_moves(position))


def headline(refusal: Refusal) -> str:
    return f"{refusals.refusal(refusal)} [{refusal.rule}]"


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    position = verdict.position
    yield f"{nouns.game_name(position.rules.setup)} · {moment(position)}"
    yield f"“{write_entry(verdict.move)}”"
    if verdict.refusal:
        yield f"{t('Not legal')}: {headline(verdict.refusal)}"
        yield from (f"  {chores.quote(position, priced)}" for priced in verdict.quotes)
        yield from _refused(position, verdict.refusal)
        return
    yield t("Legal")
    for job in verdict.chores:
        yield chores.chore(position, job)
        yield from (f"  {item}" for item in chores.items(position, job))
    yield from (t("Remark: {remark}", remark=headline(remark)) for remark in verdict.remarks)
    topic = verdict.chores[0].rule if verdict.chores else PHASE_TOPICS.get(position.phase, position.phase)
    if found := topics(position.rules).get(topic):
        yield from (t("Rule: {rule}", rule=text) for text in found.paragraphs)


def record_remarks(record: Record) -> list[tuple[int, Remark]]:
    entries = zip(record.lines, record.game.entries if record.game else (), strict=True)
    return [(line, remark) for line, entry in entries for remark in remarks(entry.before, entry.move)]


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
    if game and game.setup.house_rules.chosen():
        yield f"  {t('House rules: {rules}', rules=nouns.house_rules(game.setup.house_rules))}"
    for line, remark in record_remarks(record):
        yield f"  {t('Line {line}', line=line)}: {t('Remark: {remark}', remark=headline(remark))}"
