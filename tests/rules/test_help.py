"""Help says each rule in just the games that have it, and sets apart what differs from the classic game on Germany."""

from functools import cache

import pytest

from companion.components.tables import BOARDS
from companion.words import reference
from companion.words.checklist import checklist
from tests.support.games import table
from tests.support.scripts import opening

FIRST_GAMES = ("germany first-game", "china first-game")
RECHARGED = ("germany recharged", "usa recharged", "benelux recharged", "manhattan recharged", "brazil recharged")
GAMES = (*BOARDS, *RECHARGED, *FIRST_GAMES, "germany recharged trust 2", "australia set-1", "manhattan 5")
CHINA, MANHATTAN = "china, china first-game", "manhattan, manhattan recharged, manhattan 5"
AUSTRALIA, BENELUX = "australia, australia set-1", "benelux, benelux recharged"
DISCOUNTED = ", ".join((*RECHARGED, "germany recharged trust 2"))
NUCLEAR = "central-europe, spain-portugal, northern-europe, uk-ireland"
ALWAYS, EARLY = "rounds of Steps 1, 2, 3", "rounds of Steps 1, 2"

# Some words of a passage, the games that have it, whether it is among the differences, and when light mode repeats it.
OWN_RULES = [
    ("the auction comes first in every round", "baden-wuerttemberg", True, ALWAYS),
    ("the 2 lowest plants leave together", "baden-wuerttemberg", True, ""),
    ("National cities are closed", "baden-wuerttemberg", True, ""),
    ("everything from one of these fuel markets", "korea", True, ""),
    ("North: no uranium is sold", "korea", True, ""),
    ("one plant for each player", CHINA, True, ""),
    ("plants up to 30 in rising order; those from 31 to 35", CHINA, False, ""),
    ("The deck is planned", CHINA, True, ""),
    ("After round 1 the market has 2 plants", CHINA, False, ""),
    ("Bureaucracy opens by drawing at least 1", CHINA, True, EARLY),
    ("the market is made up to 4", "china", True, "start of Step 3"),
    ("each sale is followed by a draw", "china", True, ""),
    ("no separate change for Step 2", "china", False, ""),
    ("Put these plants in the box: 3, 4, 9, 11", CHINA, True, ""),
    ("Lay out the plant market: 5", CHINA, False, ""),
    ("Put these plants in the box: 13", "france", True, ""),
    ("start on top of the deck: 11", "france, australia set-1", True, ""),
    ("In this edition Step 2 starts in bureaucracy", DISCOUNTED.replace("manhattan recharged, ", ""), True, ""),
    ("reachable from every other", "italy", True, ""),
    ("is on offer too, if it burns nothing", BENELUX, True, ""),
    ("the lowest plant leaves, the highest goes under", BENELUX, True, EARLY),
    ("the lowest plant does not leave again", "benelux recharged", True, EARLY),
    ("only while you own a city that allows it", NUCLEAR, True, ""),
    ("give no right to uranium plants", NUCLEAR, True, ""),
    ("Nobody may buy a uranium plant in round 1", NUCLEAR, True, ""),
    ("Ruling: Nobody may buy a uranium plant", "spain-portugal, uk-ireland", True, ""),
    ("barred from the whole offer", NUCLEAR, False, ""),
    ("in Wien you pay 1 less", "central-europe", True, ""),
    ("never costs less than 1", "central-europe", True, ""),
    ("Set plants 18, 22, 27 aside", "spain-portugal", False, ""),
    ("go on top of the deck, before that Step's draw", "spain-portugal", True, "start of Step 2"),
    ("the highest plant that burns fuel goes under", "quebec", True, EARLY),
    ("although they burn nothing: 50", "quebec", True, ""),
    ("that a chooser passes, the lowest plant leaves", "russia", True, ""),
    ("This board uses no discount token", "russia", True, ""),
    ("its cards replace", "northern-europe", True, ""),
    ("nothing is drawn for it", "europe", True, "start of Step 2"),
    ("empty or not, and pays no link", "japan", True, ""),
    ("you may start a second network", "japan", True, ""),
    ("you build at most two houses", "japan", True, ""),
    ("Cities differ in their spaces", "japan, south-africa, bremen", True, ""),
    ("Spaces in ", "japan, south-africa, bremen", False, ""),
    ("on one island or both", "uk-ireland", True, ""),
    ("on your second island pays 20", "uk-ireland", True, ""),
    ("when every city in play has a house", "uk-ireland", True, ""),
    ("has a house in every city", "uk-ireland", False, ""),
    ("one token a turn", "india", True, ""),
    ("more than 3 in Step 1, or more than 5 in Step 2", "india", True, ""),
    ("burns one token more", "india", True, ""),
    ("do not store twice what they burn", "india", True, ""),
    ("You must power as many", "india", True, ""),
    ("paid only after an outage", "india", True, ""),
    ("more than 6 houses in a round", "india", True, ALWAYS),
    ("connected or not", AUSTRALIA, True, ""),
    ("No connection costs more than 20", AUSTRALIA, True, ""),
    ("costs 2 more", AUSTRALIA, True, "start of Step 3"),
    ("Fill the export market with 12", AUSTRALIA, False, ""),
    ("Plants 11, 23, 28, 34, 39 are mines", "australia", True, ""),
    ("one unit for each city", "australia set-1", True, ""),
    ("owners of mines may sell", AUSTRALIA, True, ALWAYS),
    ("takes tokens off the export market", AUSTRALIA, True, ALWAYS),
    ("that comes on offer is taken out at once", "middle-east", True, "rounds of Steps 1"),
    ("Cities do not start Step 2", "middle-east", True, "start of Step 2"),
    ("goes under the deck twice", "middle-east", True, "rounds of Steps 2"),
    ("Oil has any number of slots", "middle-east", True, ALWAYS),
    ("first house cannot go in any of these", "south-africa", True, ""),
    ("can always be bought at 8", "south-africa", True, ""),
    ("even while the market has cheaper coal", "south-africa", True, ""),
    ("goes to the store", "south-africa", True, ""),
    ("every district that its cheapest path enters", "bremen", True, ""),
    ("the two ends not counted", MANHATTAN, True, ""),
    ("It is Step 1 throughout", MANHATTAN, True, ""),
    ("shuffle the pile into a new deck and draw", MANHATTAN, False, ""),
    ("two highest plants going on a pile", MANHATTAN, True, "rounds of Steps 1"),
    ("Block these spaces", "manhattan, manhattan recharged", False, ""),
    ("The players block this many spaces", "manhattan, manhattan recharged", True, ""),
    ("stays in the phase, and may buy one more", "manhattan recharged", True, ""),
    ("the lowest plant gets the discount token", DISCOUNTED, True, ALWAYS),
    ("While the token lies", DISCOUNTED, True, ""),
    ("only the discounted plant leaves", DISCOUNTED, False, ""),
    ("must include 6, 14", "brazil recharged", True, ""),
    ("uranium is never refilled", "germany recharged, germany recharged trust 2", True, ALWAYS),
    ("coal from the supply can be bought at 8", "usa recharged", True, ""),
    ("The first game stays in Step 1", ", ".join(FIRST_GAMES), True, ""),
    ("Give the Trust 16 houses", "germany recharged trust 2", False, ""),
    ("The Trust has no money", "germany recharged trust 2", True, ""),
    ("It is always second in order", "germany recharged trust 2", True, ""),
    ("takes its second space", "germany recharged trust 2", False, ""),
    ("never bids or pays", "germany recharged trust 2", False, ""),
]
STEPLESS = f"{MANHATTAN}, {', '.join(FIRST_GAMES)}"
# The same for the usual rules, with the games that lack them.
USUAL_RULES = [
    ("has three Steps", STEPLESS, ""),
    ("For Steps 1, 2 and 3: coal", f"{STEPLESS}, korea, middle-east", ""),
    ("Step 2 starts after the building phase", f"{STEPLESS}, middle-east", ""),
    ("Step 2 comes at", f"{STEPLESS}, middle-east", ""),
    ("already has the refill of Step 2", f"{STEPLESS}, middle-east", ""),
    ("As Step 2 starts, the lowest plant leaves the market and", f"{STEPLESS}, middle-east, europe", "start of Step 2"),
    ("Step 2's market change is made first", f"{STEPLESS}, middle-east, china", ""),
    ("the Step 3 card waits in the market", f"{STEPLESS}, china", ""),
    ("gives no third houses", f"{STEPLESS}, china", ""),
    ("the card leaves with the lowest plant: at the end", f"{STEPLESS}, china", "start of Step 3"),
    ("In Step 3 the lowest plant leaves at the end of each round", STEPLESS, "rounds of Steps 3"),
    ("each round the highest plant goes under the deck, and one", f"{CHINA}, {MANHATTAN}, {BENELUX}, quebec", EARLY),
    ("as many houses in a turn as you can pay for", ", ".join(FIRST_GAMES), ""),
    ("Everyone finishes the building phase", ", ".join(FIRST_GAMES), ""),
    ("Everyone buys from the one fuel market", "korea", ""),
    ("The plants are numbered", "", ""),
    ("Outgrown plants are easily forgotten", f"baden-wuerttemberg, {CHINA}, russia, {DISCOUNTED}", ""),
    ("no higher than somebody's count of cities", f"baden-wuerttemberg, {CHINA}, russia, {DISCOUNTED}", ALWAYS),
    ("This game has no Trust", "germany recharged trust 2", ""),
    ("The bank has no limit", "", ""),
    ("The deck is secret", "", ""),
    ("powers no city still gets 10", "", ""),
    ("Plants 5, 12, 21, 29, 46 are hybrids", "australia set-1, northern-europe", ""),
]


@cache
def passages(kind):
    rules = opening(kind).position.rules
    held = reference.passages(rules)
    return [(" ".join(text.split()), each) for text, each in zip(reference.paragraphs(rules, held), held, strict=True)]


def saying(words):
    return [(kind, passage) for kind in GAMES for text, passage in passages(kind) if words in text]


def repeated(passage):
    rounds = f"rounds of Steps {', '.join(map(str, passage.every_round))}" if passage.every_round else ""
    return rounds + (f"start of Step {passage.at_step}" if passage.at_step else "")


@pytest.mark.parametrize(("words", "games", "differs", "when"), OWN_RULES, ids=[row[0] for row in OWN_RULES])
def test_a_rule_of_some_games(words, games, differs, when):
    found = saying(words)
    assert {kind for kind, _ in found} == set(games.split(", "))
    assert {(passage.special, repeated(passage)) for _, passage in found} == {(differs, when)}


@pytest.mark.parametrize(("words", "lacking", "when"), USUAL_RULES, ids=[row[0] for row in USUAL_RULES])
def test_a_rule_of_most_games(words, lacking, when):
    found = saying(words)
    assert set(GAMES) - {kind for kind, _ in found} == set(filter(None, lacking.split(", ")))
    assert {repeated(passage) for _, passage in found} == {when}


@pytest.mark.parametrize("kind", GAMES)
def test_nothing_is_said_twice(kind):
    texts = [text for text, _ in passages(kind)]
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("kind", "topics"),
    [
        ("germany", ""),
        ("usa", ""),
        ("north-america", "setup refill"),
        ("germany first-game", "first-game end"),
        ("russia", "setup market outgrown discount refill"),
    ],
)
def test_the_topics_in_which_a_game_differs(kind, topics):
    assert {passage.topic for _, passage in passages(kind) if passage.special} == set(topics.split())


def test_the_backs_of_the_cards_are_explained_where_they_matter():
    explained = {kind for kind, passage in saying("which have a plug on the back") if passage.special}
    assert set(RECHARGED) <= explained and "germany" not in explained


def test_the_example_of_a_house_is_what_the_engine_charges():
    (facts,) = [passage.facts for text, passage in passages("germany") if text.startswith("Example: from")]
    headers = f"board: germany / players: Ada, Bo, Cy / regions: {', '.join(opening('germany').setup.regions)}"
    built = table(f"set Cy cities {facts['start']} / set phase building / Cy builds {facts['goal']}", headers)
    assert built.chores[0].facts["amount"] == facts["amount"] == 10 + facts["cost"] > facts["house"]


@pytest.mark.parametrize(
    ("kind", "steps"),
    [
        ("germany", "aside: 13 | put 8 in the box | card at the bottom | in this order: 13"),
        ("germany 5", "aside: 13 | card at the bottom | in this order: 13"),
        ("germany recharged", "1 of the shuffled plug | 2 plug and 6 socket | card at the bottom | on the very top"),
        ("germany recharged 5", "1 of the shuffled plug | card at the bottom | on the very top"),
        ("france recharged 2", "1 of the shuffled plug | 0 plug and 5 socket | card at the bottom | on the very top"),
        ("brazil", "aside: 13, 14 | put 8 | removal: 19, 24, 30, 38 | card at the bottom | in this order: 13, 14"),
        ("brazil 6", "aside: 13, 14 | card at the bottom | in this order: 13, 14"),
        ("russia 4", "aside: 13, 10, 11 | put 4 | at the bottom | 10, 11 with the deck's top 3 | in this order: 13"),
        ("uk-ireland 5", "aside: 13 | above its last 2 cards | in this order: 13"),
        ("europe 5", "1 of the shuffled socket | card at the bottom | on the very top"),
        ("manhattan 5", "1 of the shuffled plug | 4 plug and 0 socket | Step 3 card is not used | on the very top"),
        (
            "quebec recharged 4",
            "aside: 18, 22 | 1 of the shuffled plug | 1 plug and 3 socket | removal: 13, 27, 33, 37, 44, 50 | "
            "at the bottom | in this order: 18, 22 | on the very top",
        ),
    ],
)
def test_the_steps_that_build_the_deck(kind, steps):
    said = [text for text, passage in passages(kind) if passage.is_step and passage.ids == "deck.card"]
    assert len(said) == len(steps.split(" | ")), said
    assert all(words in text for words, text in zip(steps.split(" | "), said, strict=True)), said


@pytest.mark.parametrize(("kind", "count"), [("germany", 8), ("germany recharged 2", 6), ("germany recharged 4", 4)])
def test_the_number_of_plants_that_go_in_the_box_unseen(kind, count):
    assert any(f"{count} shuffled plants go in the box unseen" in text for text, _ in passages(kind))


def test_the_checklist_of_a_game_names_what_was_chosen_and_a_samples_says_how_to_choose():
    position = opening("manhattan recharged").position
    chosen, sample = (" ".join(checklist(position, chosen=each)) for each in (True, False))
    for own, general in (("Lay out the plant market", "Draw 8 plants"), ("Block these spaces", "block this many")):
        assert own in chosen and own not in sample and general in sample and general not in chosen


@pytest.mark.parametrize(
    ("kind", "words", "listed", "unlisted"),
    [
        ("japan", "empty or not", "Tokyo", "Kyoto"),
        ("south-africa", "first house cannot go", "Lesotho", "Bloemfontein"),
        ("central-europe west southwest southeast", "These do not", "Wien", "Praha"),
        ("japan", "10 from Step 1, 10 from Step 1", "Tokyo", "Kyoto"),
    ],
)
def test_a_list_of_cities_has_those_that_the_rule_is_about(kind, words, listed, unlisted):
    (text,) = (text for text, _ in passages(kind) if words in text)
    assert listed in text and unlisted not in text


@pytest.mark.parametrize(
    ("kind", "words", "is_said"),
    [
        ("germany", "nobody buys in a whole auction phase, the lowest plant leaves", True),
        ("germany", "Put these plants in the box", False),
        ("germany", "attests this plan for the deck", False),
        ("germany set-1", "attests this plan for the deck", True),
        ("uk-ireland recharged", "attests this plan for the deck", True),
    ],
)
def test_what_one_game_says(kind, words, is_said):
    assert [passage.special for text, passage in passages(kind) if words in text] == [False] * is_said


@pytest.mark.parametrize("kind", ["germany", "korea recharged"])
def test_each_topic_keeps_its_reading_order(kind, snapshot):
    """The order is an editor's choice and no rule, so this is a snapshot, which `--snapshot-update` renews."""
    topics = reference.topics(opening(kind).position.rules).values()
    outline = [f"{topic.key}: {' '.join(text.split()[:6])}" for topic in topics for text in topic.paragraphs]
    assert "\n".join(outline) == snapshot
