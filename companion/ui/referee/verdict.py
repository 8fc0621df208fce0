"""A verdict on the screen: the answer, the sum, and the rules behind it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from companion.advice.verdict import Verdict, judge
from companion.engine import moves as m
from companion.engine.facts import Chore, Do, Refusal
from companion.engine.fuel_market import choose_market
from companion.engine.passage import Passage
from companion.engine.plant_market import box_cards
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.files import export
from companion.ui.kit.blocks import Block, Blocks, Fold, Heading, Illustrated, Item, Items, Note, Paragraph, Section
from companion.ui.kit.game_blocks import Card, Cards, Tracks
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span
from companion.ui.presenters.choice import presenter_for
from companion.ui.referee.entries import long_catch_up
from companion.ui.referee.sums import building_sum, chore_sum
from companion.ui.shell import Screen
from companion.ui.tracks import fuel_track
from companion.words import chores, guesses, nouns, reference, verdicts
from companion.words import moves as wording
from companion.words.language import t, tn

LEADING_RULES: dict[type[m.Move], str] = {
    m.Offer: "auction.minimum-bid",
    m.Win: "auction.minimum-bid",
    m.Bid: "auction.raise",
    m.Pass: "auction.must-buy",
}
"""The rule that matters most to a legal move, where that is not the first of its topic."""


def _payment(verdict: Verdict) -> Chore | None:
    """Gives the chore by which a legal move pays for its houses or its fuel."""
    return next((job for job in verdict.chores if job.kind in (Do.BUILD, Do.BUY_FUEL)), None)


def _move_words(verdict: Verdict) -> str:
    move, payment = verdict.move, _payment(verdict)
    if isinstance(move, m.Build) and move.cities and payment:
        return tn(
            "{player} builds {n} city for {amount}",
            "{player} builds {n} cities for {amount}",
            len(move.cities),
            player=move.player,
            amount=payment.facts["amount"],
        )
    if isinstance(move, m.Buy) and payment:
        fuel, amount = nouns.heap(move.fuel), payment.facts["amount"]
        return t("{player} buys {fuel} for {amount}", player=move.player, fuel=fuel, amount=amount)
    if isinstance(move, m.Correction):
        return long_catch_up(move) or wording.correction(verdict.position, move)
    return wording.proposal(move)


def _cards(verdict: Verdict) -> list[Card]:
    """Gives the cards that the move is about."""
    position, move = verdict.position, verdict.move
    numbers: Iterable[int] = ()
    if isinstance(move, m.Offer | m.Win | m.Scrap):
        numbers = [move.plant]
    elif isinstance(move, m.Draw):
        numbers = [move.card]
    elif isinstance(move, m.Run):
        numbers = move.plants
    elif position.bidding and isinstance(move, m.Bid | m.Pass):
        numbers = [position.bidding.plant]
    known, presenter = box_cards(position), presenter_for(position)
    return [Card(presenter.face(number)) for number in numbers if number in known]


def _tracks(verdict: Verdict) -> Tracks | None:
    """Gives the tracks that a legal purchase takes from, with its tokens marked."""
    position, move = verdict.position, verdict.move
    if not (isinstance(move, m.Buy) and _payment(verdict)):
        return None
    market = choose_market(position, move.market)
    return Tracks([fuel_track(position, market, kind, count) for kind, count in move.fuel.named()])


def _caveats(verdict: Verdict) -> Iterator[Block]:
    position = verdict.position
    yield from (Note(verdicts.headline(remark), "accent", title=t("Remark")) for remark in verdict.remarks)
    if any("money" in position.players[name].unknown for name in position.order):
        yield Paragraph(t("Money that is secret or unknown has not been checked."), "aside")
    if position.guessed:
        yield Paragraph(guesses.line(position.guessed), "aside")


def _excused(verdict: Verdict) -> list[Refusal]:
    """Gives what was wrong with a move that the table has let stand."""
    return [job.facts["refusal"] for job in verdict.chores if job.kind is Do.STOOD]


def _ruling(verdict: Verdict) -> str:
    return t("Not legal") if verdict.refusal else t("Not legal, but let stand") if _excused(verdict) else t("Legal")


def _answer(verdict: Verdict) -> Section:
    position, refusal, cards = verdict.position, verdict.refusal, _cards(verdict)
    excused = [Note(Span(verdicts.headline(each), "strong"), "bad") for each in _excused(verdict)]
    ruling = Span(f"✕ {_ruling(verdict)}", "bad") if refusal or excused else Span(f"✓ {_ruling(verdict)}", "good")
    heading = Heading(_move_words(verdict), verdicts.moment(position), ruling)
    top = Illustrated([Cards(cards)], [heading]) if cards else heading
    if refusal:
        priced = building_sum(position, getattr(verdict.move, "player", ""), verdict.quotes) if verdict.quotes else ()
        return Section("", [top, Note(Span(verdicts.headline(refusal), "strong"), "bad"), *priced])
    sums = (block for job in verdict.chores for block in chore_sum(position, job))
    return Section("", [top, *excused, *sums, _tracks(verdict), *_caveats(verdict)])


def _cheaper(verdict: Verdict) -> Section | None:
    """Gives the legal order for houses that were too dear as they were named, with its sum."""
    if not (plan := verdict.cheaper):
        return None
    priced = building_sum(verdict.position, getattr(verdict.move, "player", ""), plan.quotes)
    # The refused order's sum has a fold too, and a renderer tells folds apart by their ids.
    blocks = [replace(block, id=f"cheaper:{block.id}") if isinstance(block, Fold) else block for block in priced]
    return Section("", [Note(Span(verdicts.cheaper_order(plan), "strong"), "good"), *blocks])


def _sequel(verdict: Verdict) -> Section | None:
    """Gives what is legal in place of a refused move, or the chores that a legal one calls for."""
    position, payment = verdict.position, _payment(verdict)
    if verdict.refusal:
        return Section(t("Legal instead"), [Items([Item(move) for move in verdicts.legal_choices(position)])])
    items = [
        Item(
            chores.chore(position, job),
            detail="" if chore_sum(position, job) else " · ".join(chores.items(position, job)),
        )
        for job in verdict.chores
        if job.kind is not Do.STOOD and (job is not payment or not isinstance(verdict.move, m.Build | m.Buy))
    ]
    return Section(t("What follows"), [Items(items)]) if items else None


def _topic(verdict: Verdict) -> str:
    position = verdict.position
    if refusal := verdict.refusal or next(iter(_excused(verdict)), None):
        return reference.topic_of(position.rules, refusal.rule)
    return verdict.chores[0].topic if verdict.chores else reference.PHASE_TOPICS.get(position.phase, position.phase)


def _passages(verdict: Verdict) -> list[Passage]:
    """Gives the rules behind a refusal or a remark. For a legal move, those that could have barred it follow."""
    every, topic = reference.passages(verdict.position.rules), _topic(verdict)
    named = {each.rule for each in (verdict.refusal, *_excused(verdict), *verdict.remarks) if each}
    found = [passage for passage in every if named.intersection(passage.ids.split())]
    if verdict.refusal:
        return found
    others = [passage for passage in every if passage.topic == topic and passage not in found]
    others.sort(key=lambda passage: LEADING_RULES.get(type(verdict.move)) not in passage.ids.split())
    return [*found, *others[:1], *(passage for passage in others[1:] if passage.ids or passage.special)]


def _rule_folds(verdict: Verdict) -> list[Fold]:
    """Gives a fold for each question. A refusal's are all open, and otherwise the first."""
    passages, folds = _passages(verdict), list[Fold]()
    worded = zip(passages, reference.paragraphs(verdict.position.rules, passages), strict=True)
    for question, group in groupby(worded, lambda pair: pair[0].question or reference.TOPICS[pair[0].topic]):
        pairs = list(group)
        ids = dict.fromkeys(id for passage, _ in pairs for id in passage.ids.split())
        blocks = [Paragraph(text) for _, text in pairs]
        blocks += [Paragraph(" ".join(f"[{id}]" for id in ids), "aside")] if ids else []
        folds.append(Fold(f"rule:{len(folds)}", t(question), blocks, bool(verdict.refusal) or not folds))
    return folds


class VerdictSheet(Screen):
    def __init__(self, view: Callable[[], View], move: m.Move) -> None:
        super().__init__()
        self.view, self.move = view, move

    @property
    def verdict(self) -> Verdict:
        view = self.view()
        return judge(view.position, self.move, advises=view.options.advice != "bookkeeping")

    def heading(self) -> str:
        return t("Verdict")

    def announcement(self) -> str:
        verdict = self.verdict
        faults = filter(None, (verdict.refusal, *_excused(verdict)))
        return ": ".join([_ruling(verdict), *map(verdicts.headline, faults)])

    def help(self) -> None:
        verdict = self.verdict
        self.app.open(screens.RulesSheet(verdict.position.rules, _topic(verdict)))

    def body(self) -> Blocks:
        verdict = self.verdict
        more = Key("rules", t("More rules"), self.help, icon="book-open")
        rules = Section(t("The rules that apply"), folds, key=more) if (folds := _rule_folds(verdict)) else None
        if verdict.refusal:
            return [_answer(verdict), _cheaper(verdict), rules, _sequel(verdict)]
        return [_answer(verdict), _sequel(verdict), rules]

    def _text(self) -> str:
        return "".join(f"{line}\n" for line in verdicts.verdict_lines(self.verdict))

    def bar(self) -> Iterable[Key]:
        return [Key("export", t("Export"), partial(export, self.app, "verdict.txt", self._text), "e", icon="share")]
