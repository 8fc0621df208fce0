"""The rules at hand: only those that hold for one game, with its numbers."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from companion.components.names import fold
from companion.components.text import N_
from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS, region_count
from companion.rules.assemble import ruleset
from companion.words import nouns
from companion.words.language import t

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
    "corrections": N_("Corrections"),
    "rulings": N_("Rulings"),
    "records": N_("Records and saves"),
    "glossary": N_("Glossary"),
}
PHASE_TOPICS = {"bureaucracy": "income", "over": "end"}

MARKS = {"ruling": N_("Ruling: {text}"), "one-source": N_("One source: {text}")}


class Topic(NamedTuple):
    key: str
    title: str
    paragraphs: list[str]
    questions: Sequence[str] = ()
    """The one that each paragraph stands under, or an empty one."""


def _refills(rules: Ruleset) -> str:
    markets, count, rows = rules.figures.board.fuel, len(rules.setup.players), []
    for market, tracks in markets.items():
        for fuel, track in tracks.items():
            row = f"{nouns.fuel_kind(rules, fuel)} {'/'.join(map(str, track.refill[count]))}"
            rows.append(f"{nouns.noun(market)} {row}" if len(markets) > 1 else row)
    return nouns.listed(rows)


def numbers(rules: Ruleset) -> dict[str, object]:
    """The figures that any passage may quote."""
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
        **{f"house{space}": price for space, price in enumerate(figures.house_prices, 1)},
        "income": nouns.listed(figures.income),
        "refills": _refills(rules),
    }


def passages(rules: Ruleset) -> list[Passage]:
    """What the game's rules say about themselves."""
    found: dict[object, Passage] = {}
    for rule in rules.modules:
        for passage in rule.help(rules):
            if earlier := found.get(passage.key):
                question, also = passage.question or earlier.question, f"{earlier.also}, {passage.also}"
                passage = replace(passage, question=question, also=also, rank=earlier.rank)
            found[passage.key or len(found)] = passage
    return sorted((passage for passage in found.values() if passage.text), key=lambda passage: passage.rank)


def whole_board(rules: Ruleset, players: int = 0) -> Ruleset:
    """The same rules with every region in play, and for that many players if it is given. Other games stay as they are."""
    setup = rules.setup
    if not rules.figures.fuels:
        return rules
    names = COLOURS[:players] or setup.players
    return ruleset(replace(setup, regions=tuple(setup.figures.board.regions), players=names))


def paragraphs(rules: Ruleset, chosen: Iterable[Passage]) -> list[str]:
    values, found = numbers(rules), []
    for passage in chosen:
        text = t(passage.text).format_map(values | nouns.worded(passage.facts))
        found.append(t(MARKS[passage.mark], text=text) if passage.mark else text)
    return found


def differences(rules: Ruleset) -> list[str]:
    """From the classic game on Germany."""
    found = paragraphs(rules, (passage for passage in passages(rules) if passage.special))
    if rules.figures.board.sources.get("rules") == "one":
        found.append(
            t("One source: only one implementation attests this board's rules. Compare them with your rulebook.")
        )
    found = [*nouns.house_rules_line(rules.setup), *found] or [t("No special rules apply.")]
    return [*found, thresholds(rules)]


def thresholds(rules: Ruleset) -> str:
    terms = rules.terms
    if terms.has_steps and terms.cities_start_step2:
        return t("Step 2 at {step2} cities; the end at {end}.", step2=terms.step2_cities, end=terms.end_cities)
    return t("The game ends at {end} cities.", end=terms.end_cities)


def topics(rules: Ruleset) -> dict[str, Topic]:
    held, found, asked = passages(rules), dict[str, list[str]](), dict[str, list[str]]()
    for passage, text in zip(held, paragraphs(rules, held), strict=True):
        found.setdefault(passage.topic, []).append(text)
        asked.setdefault(passage.topic, []).append(t(passage.question))
    found["different"] = differences(rules)
    return {key: Topic(key, t(title), found[key], asked.get(key, ())) for key, title in TOPICS.items() if key in found}


def topic_named(rules: Ruleset, name: str) -> Topic | None:
    """By its key, its title, a phase or the id of one of its rules."""
    known, wanted = topics(rules), fold(PHASE_TOPICS.get(fold(name), name))
    named = (topic for topic in known.values() if wanted in (fold(topic.key), fold(topic.title)))
    return next(named, None) or known.get(topic_of(rules, name))


def _behind(rules: Ruleset, rule_id: str) -> list[Passage]:
    return [passage for passage in passages(rules) if rule_id in passage.ids.split()]


def topic_of(rules: Ruleset, rule_id: str) -> str:
    return next((passage.topic for passage in _behind(rules, rule_id)), "")


def explain(rules: Ruleset, rule_id: str) -> list[str]:
    """The rule behind a refusal, as it holds in this game."""
    return paragraphs(rules, _behind(rules, rule_id))
