"""Verdicts and reports that a referee can hand over."""

from collections.abc import Iterator

from companion.advice.remarks import Remark, let_stand, remarks
from companion.advice.routes import Plan
from companion.advice.verdict import Verdict, legal_instead
from companion.engine.building import quotes
from companion.engine.ending import final_standings, money_wanted
from companion.engine.facts import Refusal
from companion.engine.moves import Build, Move
from companion.engine.position import Position
from companion.record.records import Record
from companion.words import chores, guesses, nouns, refusals
from companion.words.language import t, tn
from companion.words.moves import in_words
from companion.words.reference import PHASE_TOPICS, explain, topics


def moment(position: Position, number: str = "") -> str:
    """Names the round, the Step and the phase. In looking back, `number` is the round's as the game now counts."""
    number = number or nouns.round_number(position)
    return t("Round {round} · Step {step} · {phase}", round=number, step=position.step, phase=nouns.phase(position))


MOST_OFFERED = 8


def _quoted_move(position: Position, move: Move) -> str:
    """Words a legal move in the reader's language, with the price of any houses."""
    price = f" ({sum(each.cost for each in quotes(position, move))})" if isinstance(move, Build) and move.cities else ""
    return f"“{in_words(position, move)}”{price}"


def legal_choices(position: Position) -> list[str]:
    """Gives some moves that are legal now, or else what is due and its choices."""
    due = position.due
    if moves := legal_instead(position):
        shown = moves if len(moves) <= MOST_OFFERED else [*moves[: MOST_OFFERED - 1], moves[-1]]
        return [_quoted_move(position, move) for move in shown]
    prompt = nouns.due(due, position.rules)
    if due and due.kind == "draw":
        return [f"{prompt} ({nouns.cards(due.options)})"]
    return [f"{prompt} ({nouns.listed(due.cities)})" if due and due.cities else prompt]


def legal_moves(position: Position) -> str:
    return nouns.listed(legal_choices(position))


def cheaper_order(plan: Plan) -> str:
    return t(
        "The same houses are legal for {amount}, by the cheapest links and in this order: {cities}.",
        amount=plan.cost,
        cities=nouns.listed(plan.cities),
    )


def _refused(position: Position, refusal: Refusal) -> Iterator[str]:
    yield from (t("Rule: {rule}", rule=text) for text in explain(position.rules, refusal.rule))
    yield t("Legal instead: {moves}", moves=legal_moves(position))


def _guesses(position: Position) -> Iterator[str]:
    if position.guessed:
        yield guesses.line(position.guessed)


def _result(position: Position) -> Iterator[str]:
    for each in final_standings(position):
        money = guesses.final_money(position, each)
        result = t("powers {powered}, has {money} Elektro", powered=each.powered, money=money)
        yield f"{each.place}. {each.player}: {result}"
    if tied := money_wanted(position):
        yield t("The places depend on the money of: {players}.", players=nouns.listed(tied))


def headline(refusal: Refusal) -> str:
    return f"{refusals.refusal(refusal)} [{refusal.rule}]"


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    position = verdict.position
    yield f"{nouns.game_name(position.rules.setup)} · {moment(position)}"
    yield f"“{in_words(position, verdict.move)}”"
    if verdict.refusal:
        yield f"{t('Not legal')}: {headline(verdict.refusal)}"
        yield from (f"  {chores.quote(position, priced)}" for priced in verdict.quotes)
        if verdict.cheaper:
            yield cheaper_order(verdict.cheaper)
            yield from (f"  {chores.quote(position, priced)}" for priced in verdict.cheaper.quotes)
        yield from _refused(position, verdict.refusal)
        return
    yield t("Legal")
    if any("money" in position.players[name].unknown for name in position.order):
        yield t("Money that is secret or unknown has not been checked.")
    yield from _guesses(position)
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
    return [*record.remarks, *((line, remark) for line, several in found for remark in several)]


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
        yield from (f"  {line}" for line in (*_result(game.position), *_guesses(game.position)))
    if game:
        yield from (f"  {line}" for line in nouns.house_rules_line(game.setup))
    for line, remark in record_remarks(record):
        yield f"  {t('Line {line}', line=line)}: {t('Remark: {remark}', remark=headline(remark))}"
