"""The rules at hand: only those that hold for one game, with its numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace as with_fields
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from companion.components.names import fold
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS, region_count
from companion.rules.assemble import ruleset
from companion.rules.catalogue import rule_class
from companion.words import nouns
from companion.words.language import t
from companion.words.setup_steps import common_steps, thresholds_step
from companion.words.spaces import space_figures

TOPICS = {
    "summary": N_("The game on one page"),
    "different": N_("What is different here"),
    "mistakes": N_("Often played wrong"),
    "setup": N_("Setup"),
    "turns": N_("Rounds and turns"),
    "order": N_("Order"),
    "auction": N_("Auction"),
    "scrap": N_("Scrapping"),
    "market": N_("Plant market"),
    "outgrown": N_("Outgrown plants"),
    "discount": N_("Discount"),
    "fuel": N_("Fuel"),
    "building": N_("Building"),
    "tableau": N_("Tableau"),
    "labour": N_("Workers"),
    "technology": N_("Technologies"),
    "markers": N_("Discount markers"),
    "income": N_("Income"),
    "refill": N_("Refill"),
    "steps": N_("Steps"),
    "first-game": N_("First game"),
    "trust": N_("The Trust"),
    "end": N_("The end"),
    "editions": N_("Editions and variants"),
    "corrections": N_("Corrections"),
    "rulings": N_("Rulings"),
    "records": N_("Records and saves"),
    "glossary": N_("Glossary"),
}
PHASE_TOPICS = {"bureaucracy": "income", "over": "end"}

MARKS = {
    "ruling": N_("Ruling: {text}"),
    "one-source": N_("One source: {text}"),
    "assumed": N_("Assumed from Power Grid: {text}"),
    "invented": N_("Invented for practice: {text}"),
}


class Topic(NamedTuple):
    key: str
    title: str
    paragraphs: list[str]
    questions: Sequence[str] = ()
    """The one that each paragraph stands under. It is empty where a paragraph goes on from the one before, or needs none."""


def _refills(rules: Ruleset) -> str:
    markets, count, rows = rules.figures.board.fuel, len(rules.setup.players), []
    for market, tracks in markets.items():
        for fuel, track in tracks.items():
            amounts = track.refill[count] if rules.terms.has_steps else track.refill[count][:1]
            row = f"{nouns.fuel_kind(rules, fuel)} {'/'.join(map(str, amounts))}"
            rows.append(f"{nouns.noun(market)} {row}" if len(markets) > 1 else row)
    return nouns.listed(rows)


def numbers(rules: Ruleset) -> dict[str, object]:
    """Returns the figures that any passage may quote."""
    figures, terms = rules.figures, rules.terms
    return {
        "players": len(rules.setup.players),
        "regions": region_count(figures, len(rules.setup.players), rules.setup.house_rules),
        "money": terms.money,
        "plant_limit": terms.plant_limit,
        "step2": terms.step2_cities,
        "end": terms.end_cities,
        "market": figures.terms.market_sizes[0],
        "step3_market": figures.terms.market_sizes[2],
        "offer": figures.terms.on_offer,
        **space_figures(rules),
        "income": nouns.listed(figures.income),
        "refills": _refills(rules),
    }


def passages(rules: Ruleset) -> list[Passage]:
    """Returns what the game's rules say about themselves.

    Light mode knows no regions, and gets those of the whole board.
    """
    rules = rules if rules.setup.regions or rules.is_sample else whole_board(rules)
    found: dict[object, Passage] = {}
    for passage in chain(common_steps(rules), *(rule.help(rules) for rule in rules.modules)):
        if earlier := found.get(passage.key):
            passage = replace(
                passage,
                question=passage.question or earlier.question,
                also=f"{earlier.also}, {passage.also}",
                rank=earlier.rank,
                is_step=passage.is_step or earlier.is_step,
            )
        found[passage.key or len(found)] = passage
    return sorted((passage for passage in found.values() if passage.text), key=lambda passage: passage.rank)


def whole_board(rules: Ruleset, players: int = 0) -> Ruleset:
    """Returns the same rules as a sample, with every region in play, and for that many players if it is given."""
    setup = rules.setup
    setup = replace(setup, regions=tuple(setup.figures.board.regions), players=COLOURS[:players] or setup.players)
    if setup.variant and len(setup.players) not in rule_class(setup.variant).seats:
        setup = replace(setup, variant=None)
    return with_fields(ruleset(setup, base=rules.modules[0]), flow=rules.flow, is_sample=True)


def paragraphs(rules: Ruleset, chosen: Iterable[Passage]) -> list[str]:
    values, found = numbers(rules), []
    for passage in chosen:
        text = t(passage.text).format_map(values | nouns.worded(passage.facts))
        found.append(t(MARKS[passage.mark], text=text) if passage.mark else text)
    return found


def differences(rules: Ruleset) -> list[str]:
    """Returns the paragraphs that say how this game differs from the classic game on Germany."""
    found = paragraphs(rules, (passage for passage in passages(rules) if passage.special))
    if rules.figures.board.sources.get("rules") == "one":
        found.append(
            t("One source: only one implementation attests this board's rules. Compare them with your rulebook.")
        )
    found = [*nouns.house_rules_line(rules.setup), *found] or [t("No special rules apply.")]
    return [*found, *paragraphs(rules, (passage for passage in passages(rules) if passage.key == "thresholds"))]


def thresholds(rules: Ruleset) -> str:
    return t(thresholds_step(rules).text, step2=rules.terms.step2_cities, end=rules.terms.end_cities)


def topics(rules: Ruleset) -> dict[str, Topic]:
    held = sorted(passages(rules), key=lambda passage: not passage.is_step)
    found, asked, latest = dict[str, list[str]](), dict[str, list[str]](), dict[str, str]()
    for passage, text in zip(held, paragraphs(rules, held), strict=True):
        found.setdefault(passage.topic, []).append(text)
        asked.setdefault(passage.topic, []).append(
            "" if latest.get(passage.topic) == passage.question else t(passage.question)
        )
        latest[passage.topic] = passage.question
    found["different"] = differences(rules)
    return {key: Topic(key, t(title), found[key], asked.get(key, ())) for key, title in TOPICS.items() if key in found}


def topic_named(rules: Ruleset, name: str) -> Topic | None:
    """Finds a topic by its key, its title, a phase or the id of one of its rules."""
    known, wanted = topics(rules), fold(PHASE_TOPICS.get(fold(name), name))
    named = (topic for topic in known.values() if wanted in (fold(topic.key), fold(topic.title)))
    return next(named, None) or known.get(topic_of(rules, name))


def _behind(rules: Ruleset, rule_id: str) -> list[Passage]:
    return [passage for passage in passages(rules) if rule_id in passage.ids.split()]


def topic_of(rules: Ruleset, rule_id: str) -> str:
    return next((passage.topic for passage in _behind(rules, rule_id)), "")


def explain(rules: Ruleset, rule_id: str) -> list[str]:
    """Returns the paragraphs that explain the rule behind a refusal, as it holds in this game."""
    return paragraphs(rules, _behind(rules, rule_id))
