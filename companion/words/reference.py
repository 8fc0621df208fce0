"""The rules at hand: only those that hold for one game, with its numbers."""

from typing import NamedTuple

from companion.components.names import fold
from companion.engine.ruleset import Ruleset
from companion.outpost.box import BUILDINGS, HOUSES, SITE_PRICE
from companion.words import nouns
from companion.words.language import later, t
from companion.words.rulebook import RULES, Rule, always, grid, outpost, steps, term

TOPICS = {
    "summary": later("The game on one page"),
    "different": later("What is different here"),
    "mistakes": later("Often played wrong"),
    "setup": later("Setup"),
    "turns": later("Rounds and turns"),
    "order": later("Order"),
    "auction": later("Auction"),
    "scrap": later("Scrapping"),
    "market": later("Plant market"),
    "outgrown": later("Outgrown plants"),
    "discount": later("Discount"),
    "fuel": later("Fuel"),
    "building": later("Building"),
    "tableau": later("Tableau"),
    "labour": later("Workers"),
    "technology": later("Technologies"),
    "markers": later("Discount markers"),
    "income": later("Income"),
    "refill": later("Refill"),
    "steps": later("Steps"),
    "first-game": later("First game"),
    "trust": later("The Trust"),
    "end": later("The end"),
    "corrections": later("Corrections"),
    "rulings": later("Rulings"),
    "records": later("Records and saves"),
    "glossary": later("Glossary"),
}
PHASE_TOPICS = {"bureaucracy": "income", "over": "end"}

GUIDES = (
    Rule("summary", later("Aim: power the most cities when the game ends, which is when somebody has {end}. You need cities, plants and the means to run them, all from the same money.")),
    Rule("summary", later("Order: most cities first, then the highest card.")),
    Rule("summary", later("Auction, in order: buy at most one card. Its number is its minimum bid.")),
    Rule("summary", later("Fuel, in reverse order: buy for your plants, up to two runs each."), "", grid),
    Rule("summary", later("Building, in reverse order: pay for each house, and for the links to it.")),
    Rule("summary", later("Then arrange your tableau, and hire the workers that its plants need."), "", outpost),
    Rule("summary", later("Income: power your cities and get paid. Then the markets are renewed.")),
    Rule("summary", later("Step 2 comes at {step2} cities, and Step 3 with its card. Each opens one more space in every city."), "", steps),
    Rule("mistakes", later("A phase is not a Step. Phases repeat every round; Steps are the three eras of the whole game."), "", steps),
    Rule("mistakes", later("After the auction the order runs backwards: the last player buys and builds first.")),
    Rule("mistakes", later("Outgrown plants are easily forgotten. Check the lowest plant in the market after everyone's building turn."), "", term("outgrown")),
    Rule("mistakes", later("Links are never owned. You pay for one even if somebody has paid before, and even if that was you.")),
    Rule("mistakes", later("The largest network does not win. The most cities powered does, so ending the game can lose it.")),
    Rule("glossary", later("Elektro: the game's money."), "", always),
    Rule("glossary", later("Capacity: the cities that all your plants could power together.")),
    Rule("glossary", later("Chooser: the player who picks the card for an auction.")),
    Rule("glossary", later("Future market: cards that can be seen, but not yet bought.")),
    Rule("glossary", later("Hybrid: a plant that burns coal, oil or a mix."), "", grid),
    Rule("glossary", later("Link: a line between two cities, with its cost.")),
    Rule("glossary", later("Network: the cities in which you have built.")),
    Rule("glossary", later("Run: using a plant once, on exactly the fuel that it shows."), "", grid),
    Rule("glossary", later("Supply: the fuel that is on no market and no plant."), "", grid),
)  # fmt: skip


class Topic(NamedTuple):
    key: str
    title: str
    paragraphs: list[str]


def _refills(rules: Ruleset) -> str:
    markets, count = rules.figures.board.fuel, len(rules.setup.players)
    rows = [
        f"{nouns.noun(market) * (len(markets) > 1)} {nouns.noun(fuel)} {'/'.join(map(str, track.refill[count]))}"
        for market, tracks in markets.items()
        for fuel, track in tracks.items()
    ]
    return nouns.listed(row.strip() for row in rows)


def numbers(rules: Ruleset) -> dict[str, object]:
    """Every figure that a rule's text may quote."""
    figures, terms = rules.figures, rules.figures.terms
    found: dict[str, object] = {
        "players": len(rules.setup.players),
        "regions": len(rules.setup.regions),
        "money": rules.money,
        "plant_limit": rules.plant_limit,
        "step2": rules.step2_cities,
        "end": rules.end_cities,
        **{f"house{space}": price for space, price in enumerate(figures.house_prices, 1)},
        "income": nouns.listed(figures.income),
        "refills": _refills(rules),
        "unsold": terms.unsold_leave,
        "plugs": terms.plugs_up_to,
        "supply_coal": terms.supply_coal_price,
        "last_uranium": terms.last_uranium_plant,
        "trust_houses": terms.trust_houses,
        "site": SITE_PRICE,
        "houses": HOUSES,
        "buildings": BUILDINGS,
    }
    if plan := terms.plan:
        found |= {"sorted_up_to": plan.sorted_up_to, "with_step3": plan.with_step3_up_to}
        found |= {"least_drawn": plan.least_drawn[rules.column], "market_size": plan.market[rules.column]}
    return found


def _differences(rules: Ruleset) -> list[str]:
    if outpost(rules):
        return [
            t("Workers take the place of fuel. Figures that the rules do not give come from your own box."),
            t(
                "Until you enter others, these are assumed from Power Grid: later houses, income, most thresholds, the market's changes and ties."
            ),
        ]
    values = numbers(rules)
    found = [t(rule.text, **values) for rule in RULES if rule.special and rule.holds(rules)]
    if rules.setup.house_rules.chosen():
        found.insert(0, t("House rules: {rules}", rules=nouns.house_rules(rules.setup.house_rules)))
    sizes = t("Step 2 at {step2} cities; the end at {end}.", **values)
    return [*(found or [t("No special rules apply.")]), *([sizes] if steps(rules) else [])]


def topics(rules: Ruleset) -> dict[str, Topic]:
    values, paragraphs = numbers(rules), {"different": _differences(rules)}
    for rule in (*RULES, *GUIDES):
        if rule.holds(rules):
            paragraphs.setdefault(rule.topic, []).append(t(rule.text, **values))
    return {key: Topic(key, t(title), paragraphs[key]) for key, title in TOPICS.items() if key in paragraphs}


def search(rules: Ruleset, query: str) -> list[Topic]:
    """The topic of that name, or else the paragraphs that hold every word."""
    known, wanted = topics(rules), fold(PHASE_TOPICS.get(fold(query), query))
    if named := [topic for topic in known.values() if wanted in (fold(topic.key), fold(topic.title))]:
        return named
    if (by_id := known.get(topic_of(rules, query))) is not None:
        return [by_id]
    words = [fold(word) for word in query.split()]
    found = (
        topic._replace(paragraphs=[p for p in topic.paragraphs if all(w in fold(topic.title + p) for w in words)])
        for topic in known.values()
    )
    return [topic for topic in found if topic.paragraphs]


def _behind(rules: Ruleset, rule_id: str) -> list[Rule]:
    return [rule for rule in RULES if rule_id in rule.ids.split() and rule.holds(rules)]


def topic_of(rules: Ruleset, rule_id: str) -> str:
    return next((rule.topic for rule in _behind(rules, rule_id)), "")


def explain(rules: Ruleset, rule_id: str) -> list[str]:
    """The rule behind a refusal, as it holds in this game."""
    values = numbers(rules)
    return [t(rule.text, **values) for rule in _behind(rules, rule_id)]
