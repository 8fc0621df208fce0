"""The steps of setup that every game has. A rule's own steps come between the first and the last of these."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.components.card_ids import mark_of
from companion.components.figures import DECKS
from companion.components.tables import BOARDS, big_plants, load_table, shipped
from companion.components.text import N_, sentence
from companion.engine.passage import Passage, setup_step
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.rules.deck_steps import plants_out_step
from companion.words import nouns

MONEY_STEP = "starting-money"
FIRST, LAST = 1, 9
"""Ranks on either side of a rule's own steps."""


def _players(rules: Ruleset) -> Iterator[Passage]:
    yield setup_step(
        N_("How much money does each player start with?"),
        N_("Give each player {money} Elektro and their pieces."),
        key=MONEY_STEP,
        also="starting money, start with money, money at the start, everyone gets, initial capital",
    )
    yield setup_step(
        N_("Who is first in round 1?"),
        N_("Lots decide the first order.") if rules.is_sample else N_("Set the order: {order}"),
        {"order": rules.setup.order or rules.setup.players},
        also="who starts the game, who starts the first round, first order random, start player, initial order",
    )


def _regions(rules: Ruleset) -> Iterator[Passage]:
    question, is_whole = N_("How many regions are played?"), len(rules.figures.board.regions) == 1
    if not (rules.is_sample or is_whole):
        yield setup_step(question, N_("Play in these regions only: {regions}."), {"regions": rules.setup.regions})
    text = N_("{players} players use {regions} regions, which must form one connected area. No others are in play.")
    yield Passage(
        "setup",
        N_("The whole board is in play.") if is_whole else text,
        "setup.regions",
        key="regions",
        special=False,
        is_step=rules.is_sample and not is_whole,
        question=question,
        also="colours of the map, regions adjacent, regions connected, next to each other, border, touch, "
        "choose regions, who picks the regions, whole map, whole board, part of the board, playing area",
    )


def _fuel(rules: Ruleset) -> Iterator[Passage]:
    markets = rules.figures.board.fuel
    for market, tracks in markets.items():
        text, rows = N_("{count} {kind} from {price} up"), []
        for fuel in (fuel for fuel in rules.figures.fuels if fuel in tracks and tracks[fuel].start):
            count, kind = tracks[fuel].start, rules.terms.fuel_names.get(fuel, fuel)
            rows.append(sentence(text, count=count, kind=kind, price=tracks[fuel].prices[-count]))
        yield setup_step(
            N_("How is the fuel market filled at the start?"),
            N_("{market}: {tracks}."),
            {"market": market, "tracks": rows},
            also="coal cost at the beginning, fuel cost at the start, starting fuel, initial fuel, opening prices, "
            "set up the fuel market, coal start, oil start, garbage start, uranium start, price at the start",
            special=markets != shipped(BOARDS[0]).board.fuel,
        )
    if markets:
        box = load_table("components") | load_table("editions")[rules.setup.edition]
        is_step = list(rules.figures.tokens) != box["tokens"]
        usual = N_("The game has {fuel}. What is on no market and no plant is the supply.")
        yield Passage(
            "setup",
            N_("Use only these tokens: {fuel}.") if is_step else usual,
            facts={"fuel": rules.tokens},
            question=N_("How many fuel tokens are there?"),
            also="coal in the game, oil in the game, uranium in the game, in the box, total, pieces",
            special=False,
            is_step=is_step,
        )


def _plants(setup: Setup) -> Iterator[Passage]:
    question = N_("Which deck of plants is played?")
    if setup.deck in DECKS:
        text = N_("Use the plants of {deck} in place of the standard ones.")
        yield setup_step(question, text, {"deck": nouns.noun(setup.deck)})
    if plain := [card for card in setup.added if not mark_of(card)]:
        text = N_("Add these plants, each in place of any other of its number: {plants}.")
        yield setup_step(question, text, {"plants": plain})
    if marked := [card for card in setup.added if mark_of(card)]:
        yield setup_step(question, N_("Add these plants, and leave their namesakes in: {plants}."), {"plants": marked})
        yield Passage(
            "market",
            N_(
                "A plant with a mark after its number ranks just above that number, which is also its lowest bid: {plants}."
            ),
            facts={"plants": marked},
            mark="ruling",
            question=N_("Which of two plants with one number is the higher?"),
            also="plus, fraction, same number, big plants, promo",
        )
    if set(setup.added) & set(big_plants(shipped(BOARDS[0]))):
        text = N_(
            "With the big plants, two sources end a game of two at 24 cities. One gives five players Step 2 at 8 and the "
            "end at 18. The app uses such sizes only if you enter them as house rules."
        )
        yield Passage("end", text, question=N_("Do the big plants make the game longer?"), also="big plants, longer")
    spare = load_table(f"decks/{setup.deck}").get("spare", {}) if setup.deck in DECKS else {}
    if out := [int(number) for number in spare if int(number) not in setup.figures.plants]:
        yield replace(plants_out_step(out), special=False)


def thresholds_step(rules: Ruleset) -> Passage:
    has_step2 = rules.terms.has_steps and rules.terms.cities_start_step2
    text = N_("Step 2 at {step2} cities; the end at {end}.") if has_step2 else N_("The game ends at {end} cities.")
    return setup_step(N_("Which sizes do we mark?"), text, key="thresholds")


def common_steps(rules: Ruleset) -> Iterator[Passage]:
    first = (*_players(rules), *_regions(rules), *_fuel(rules), *_plants(rules.setup))
    yield from (replace(step, rank=FIRST) for step in first)
    yield replace(thresholds_step(rules), rank=LAST)
    if rules.setup.house_rules.chosen():
        facts = {"rules": nouns.house_rules(rules.setup.house_rules)}
        yield replace(setup_step(N_("Which house rules apply?"), N_("House rules: {rules}"), facts), rank=LAST)
