"""What a newcomer meets: lessons, rules, sums and the expert."""

import re
import sys
from itertools import combinations

import pytest

from companion.advice.routes import cheapest_order, next_houses
from companion.components.fuel import Fuels
from companion.engine import moves as m
from companion.engine.building import builder
from companion.engine.facts import allows
from companion.engine.income import powered_by
from companion.engine.play import apply
from companion.engine.rounds import new_order, order_key
from companion.engine.storage import fuel_needed, subsets
from companion.record.options import Options
from companion.saves.folder import Folder
from companion.ui.kit.blocks import Fold, Heading
from companion.ui.sums.sums import CALCULATORS
from companion.web.document import page_html
from companion.words.language import t
from companion.words.lessons import LESSONS
from tests.support.games import table, whole_game
from tests.support.headless import Hands
from tests.support.last_game import last_game
from tests.support.sums import open_sums
from tests.support.user import at_the_app

WRONG_THEN_RIGHT = {
    "offer": [("confirm", "plant:10 confirm")],
    "bid": [("pass", "confirm"), ("confirm", "pass"), ("confirm", "plant:8 confirm")],
    "fuel": [("coal:2 confirm", "coal:4 confirm")],
    "hybrid": [("coal:2 confirm", "coal:0 oil:2 confirm")],
    "links": [("city:Duisburg city:Aachen confirm", "city:Aachen city:Dortmund confirm")],
    "income": [("run:Red:7 run:Red:10 run:Red:13 confirm", "run:Red:7 confirm")],
    "order": [("city:Duisburg confirm", "city:Dortmund confirm")],
    "steps": [("confirm", "city:Kassel confirm")],
    "end": [("city:Erfurt confirm", "city:Nürnberg confirm")],
    "round": [
        ("confirm", "plant:8 confirm"),
        ("coal:2 confirm", "coal:5 confirm"),
        ("confirm", "city:Düsseldorf confirm"),
        ("run:Red:8 confirm", "run:Red:4 confirm"),
    ],
}


async def test_every_lesson_is_completed_after_a_wrong_answer(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", "next")
        for lesson in LESSONS:
            for task, (wrong, right) in zip(lesson.tasks, WRONG_THEN_RIGHT[lesson.key], strict=True):
                assert user.page.body.band.detail == task.text
                await user.tap(*wrong.split())
                assert user.sees(task.hint) and not user.has("next")
                await user.tap(*right.split())
            assert user.sees(lesson.moral)
            position = user.sheet.position
            await user.tap("next")
    assert (position.round, position.players["Red"].money) == (4, 50 - 8 - 10 - 12 + 44)
    assert Folder.at(tmp_path).settings.current().lessons == tuple(WRONG_THEN_RIGHT)


HAPPENED = {
    "bid": ["Blue has bought plant 10 for 15", "Drawn: 15", "Red has bought plant 8 for 8"],
    "fuel": ["Red has bought 4 coal for 5"],
    "links": ["Red has built in Duisburg, Dortmund for 22"],
    "income": ["Was paid out: Red 44", "Was refilled"],
    "steps": ["Step 2 begins"],
    "end": ["The game is over"],
    "round": ["Blue has bought 2 oil", "Green has built in Leipzig", "Was paid out", "Was refilled"],
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
async def test_a_lesson_tells_what_has_happened_and_asks_for_no_chore(tmp_path, lesson):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", f"lesson:{lesson.key}")
        seen = set()
        for wrong, right in WRONG_THEN_RIGHT[lesson.key]:
            await user.tap(*wrong.split(), *right.split())
            assert user.sees("Just now") and not any(map(user.sees, ("Do first", " pays 1", "Sort plant", "as marked")))
            seen.update(filter(user.sees, HAPPENED.get(lesson.key, ())))
        assert seen == set(HAPPENED.get(lesson.key, ()))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
async def test_no_lesson_is_passed_by_the_highlighted_key_alone(tmp_path, lesson):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", f"lesson:{lesson.key}")
        await user.press(*["enter"] * len(lesson.tasks))
        assert not user.sheet.solved


def at_each_task(lesson):
    """Yields the taps that lead to each of the lesson's tasks."""
    taps = ["tutorial", f"lesson:{lesson.key}"]
    for wrong, right in WRONG_THEN_RIGHT[lesson.key]:
        yield list(taps)
        taps += f"{wrong} {right}".split()


def after(taps):
    hands = Hands()
    hands.tap(*taps)
    return hands


def test_the_tutorial_begins_with_the_aim_and_tells_of_the_future_market_and_the_first_house():
    hands = after(["tutorial", "next"])
    assert hands.page.body.band.detail.startswith("Your aim is to power the most cities")
    assert hands.sees("The future market cannot be bought")
    hands.tap("card:11")
    assert hands.sees("Plant 11 is in the future market, so it cannot be bought yet. These are on offer: 7, 8, 9, 10.")
    hands.tap("plant:10", "confirm")
    assert hands.sheet.solved
    assert after(["tutorial", "lesson:links"]).sees("first house pays no link")


def answers(position):
    """Yields every move that a learner might mean, legal or not."""
    due, name = position.due, "Red"
    you = position.players[name]
    if due.kind == "choose":
        yield from (m.Offer(name, plant, plant + more) for plant in position.market for more in (0, 1))
    if due.kind == "bid":
        yield from (m.Bid(name, due.low + more) for more in range(4))
    if due.kind == "buy":
        yield from (m.Buy(name, Fuels(coal, oil)) for coal in range(11) for oil in range(5))
    if due.kind == "build":
        near = sorted(next_houses(position, builder(position, name)).values(), key=lambda each: each.cost)[:7]
        cities = [each.city for each in near]
        yield from (
            cheapest_order(position, name, some).move(name) for n in range(4) for some in combinations(cities, n)
        )
    if due.kind == "run":
        yield from (m.Run(name, some) for some in subsets(you.plants))
    yield m.Pass(name)


def least(moves, measure):
    return [move for move in moves if measure(move) == min(map(measure, moves))]


def fitting(key, at, position, legal):
    """Gives the moves that do what the task's words ask, worked out from the table."""
    you, cards = position.players["Red"], position.cards

    def then(move):
        return apply(position, move).position

    def spent(move):
        return you.money - then(move).players["Red"].money

    def built(count):
        return [move for move in legal if len(move.cities) == count]

    def powering(count):
        return [move for move in legal if powered_by(position, "Red", move.plants) == count]

    def burnt(move):
        return sum(cards[plant].burns for plant in move.plants)

    offers = [move for move in legal if isinstance(move, m.Offer) and move.price == move.plant]
    match key, at:
        case "offer", 0:
            return least([each for each in offers if cards[each.plant].powers == 2], lambda it: cards[it.plant].burns)
        case "bid", 0:
            return least([move for move in legal if isinstance(move, m.Bid)], lambda bid: bid.price)
        case "bid", 1:
            return [move for move in legal if getattr(move, "price", 0) <= 15]
        case ("bid", 2) | ("round", 0):
            return [offer for offer in offers if offer.plant == 8]
        case "fuel", 0:
            return least(legal, lambda move: -sum(move.fuel))
        case "hybrid", 0:
            return least([move for move in legal if sum(move.fuel) == cards[12].burns], spent)
        case "links", 0:
            return least(built(2), spent)
        case "income", 0:
            return least(powering(3), burnt)
        case "order", 0:
            behind = [move for move in legal if new_order(then(move))[0] != "Red"]
            return least(behind, lambda move: -len(move.cities))
        case "steps", 0:
            return [move for move in legal if you.city_count + len(move.cities) >= 7]
        case "end", 0:
            return [move for move in legal if you.city_count + len(move.cities) >= 17]
        case "round", 1:
            return [move for move in legal if move.fuel in fuel_needed(cards, you.plants).fillings()]
        case "round", 2:
            return least(built(1), spent)
        case "round", 3:
            return powering(3)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_task_takes_every_answer_that_fits_its_words_and_gives_any_other_a_hint(lesson):
    for at, taps in enumerate(at_each_task(lesson)):
        hands = after(taps)
        sheet, position = hands.sheet, hands.sheet.position
        legal, draft = [move for move in answers(position) if allows(apply, position, move)], sheet.save_draft()
        right = fitting(lesson.key, at, position, legal)
        assert 0 < len(right) < len(legal)
        for move in legal:
            hands.shell.notice, sheet.tasks = None, list(lesson.tasks)
            sheet.load_draft(draft)
            sheet.submit(move)
            assert (len(sheet.tasks) < len(lesson.tasks) - at) == (move in right), move
            assert move in right or lesson.tasks[at].hint in hands.shell.notice.text


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_no_tap_in_a_lesson_goes_unanswered(lesson):
    for taps in at_each_task(lesson):
        before = after(taps)
        for key in (key for key in before.page.all_keys() if key.action and not key.on):
            hands = after([*taps, key.id])
            assert page_html(hands.page) != page_html(before.page), key.id


async def test_back_from_a_topic_or_an_answer_returns_to_the_list(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", "rules", "topic:fuel")
        assert user.sees("cheapest token first")
        await user.tap("back")
        await user.fill("ask", "who wins a tie?")
        await user.tap("ok")
        assert user.sees("A tie goes to")
        await user.tap("back")
        assert user.has("topic:fuel")


def at_the_rules(language="en"):
    hands = Hands()
    hands.shell.change_settings(language=language)
    hands.tap("tutorial", "rules")
    return hands


@pytest.mark.parametrize(
    ("language", "typed", "question"),
    [
        ("en", "hybr", "What does a hybrid burn?"),
        ("en", "who wi", "Who wins a tie?"),
        ("en", "when does step 2 beg", "When does Step 2 begin?"),
        ("de", "gleichst", "Who wins a tie?"),
        ("de", "wann beginnt stufe 2", "When does Step 2 begin?"),
        ("zh", "平局", "Who wins a tie?"),
        ("zh", "混合", "What does a hybrid burn?"),
    ],
)
def test_ask_lists_the_matching_questions_while_one_types_and_needs_no_index(monkeypatch, language, typed, question):
    monkeypatch.setitem(sys.modules, "companion.words.questions", None)
    hands = at_the_rules(language)
    for end in range(len(typed)):
        hands.fill("ask", typed[: end + 1])
    assert hands.blocks(Fold)[0].title == t(question) and hands.blocks(Fold)[0].is_open


def test_enter_answers_what_no_listed_question_does_and_a_reload_keeps_the_answer():
    hands = at_the_rules()
    hands.fill("ask", "What does plant 25 burn?")
    hands.driver.submit("ask")
    assert hands.sees("2 coal")
    again = Hands(folder=hands.folder)
    again.driver.return_to(hands.driver.place())
    assert again.screen == hands.screen


@pytest.mark.parametrize("typed", ["xyzzy", "(?[*", "\\"])
def test_ask_says_so_when_nothing_fits(typed):
    hands = at_the_rules()
    hands.fill("ask", typed)
    assert hands.sees("No question has those words")
    hands.tap("ok")
    assert hands.sees("I do not know")


def test_ask_is_one_tap_from_a_topic_and_takes_the_focus():
    hands = Hands(table())
    hands.tap("menu", "rules", "search")
    assert hands.page.field("ask").takes_focus


def test_the_hub_leads_on_to_the_next_lesson_and_then_to_the_practice_game():
    hands = Hands()
    hands.shell.change_settings(lessons=("offer",))
    hands.tap("tutorial")
    assert hands.key("next").label == "Start lesson 2" and hands.key("lesson:offer").spoken.endswith("done")
    hands.shell.change_settings(lessons=tuple(WRONG_THEN_RIGHT))
    hands.strike("enter")
    assert hands.keeper.view().options.practice


async def test_outposts_rules_are_reached_from_home(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("tutorial", "rules", "game:outpost", "topic:labour")
        assert user.sees("you hire the workers")


async def test_help_during_setup_shows_the_game_at_hand(tmp_path):
    async with at_the_app(tmp_path) as user:
        await user.tap("new", "boards", "board:korea", "next", "count:5")
        await user.press("?")
        assert user.sees("Korea") and user.sees("5 players") and user.sees("one of these fuel markets")


LATE = "set step 3 / set Ada plants 33, 44, 50 / set Ada money 3 / set Ada cities " + ", ".join(
    [
        "Essen",
        "Duisburg",
        "Münster",
        "Dortmund",
        "Düsseldorf",
        "Osnabrück",
        "Köln",
        "Aachen",
        "Trier",
        "Kassel",
        "Wiesbaden",
        "Frankfurt-M",
        "Mannheim",
        "Fulda",
        "Würzburg",
    ]
)


async def test_in_bureaucracy_the_sums_count_the_income_that_is_due(tmp_path):
    async with at_the_app(tmp_path, table(f"{LATE} / set phase bureaucracy")) as user:
        forecast = open_sums(user.hands, "forecast")
        await user.searches_done()
        ada = next(each for each in forecast.search.found[0] if each.player == "Ada")
        assert ada.cash == 3 + 134 >= ada.end_cost and user.sees("with the income that is due")
        assert user.blocks(Heading)[0].text == "The end is within reach for Ada"
        await user.tap("page:turn", "player:Ada")
        await user.searches_done()
        await user.tap("cities-")
        assert re.search(r"Money left +137", user.screen)


async def test_after_the_end_the_forecast_is_the_result(tmp_path):
    async with at_the_app(tmp_path, whole_game()) as user:
        await user.tap("sums")
        assert user.sees("ecided by") and not user.sees("Who would win")


async def test_while_building_the_budget_buys_no_fuel_and_no_plant(tmp_path):
    game = table("set Ada plants 25 / set Ada cities Essen / set phase building for Ada")
    async with at_the_app(tmp_path, game) as user:
        await user.tap("sums", "tab:budget")
        await user.searches_done()
        assert re.search(r"Fuel +0 +0", user.screen) and user.sees("+10 (0)") and not user.has("plant:3")


async def test_while_bidding_the_budget_starts_at_the_next_bid(tmp_path):
    async with at_the_app(tmp_path, table("Ada offers 4 for 9")) as user:
        await user.tap("sums")
        assert user.sheet.calculators["budget"].price == 10
        await user.tap("player:Ada")
        assert user.sheet.calculators["budget"].price == 9


@pytest.mark.parametrize(
    ("phase", "shown"), [("auction", ["plants", "budget"]), ("fuel", ["fuel", "budget"]), ("building", ["routes"])]
)
def test_sums_opens_on_what_the_phase_needs_and_has_every_calculator_within_two_taps(phase, shown):
    game = table(f"set Ada plants 25 / set phase {phase}")
    for name in CALCULATORS:
        hands = Hands(game)
        hands.tap("sums")
        assert list(hands.sheet.calculators) == shown
        assert isinstance(open_sums(hands, name), CALCULATORS[name]) and hands.page.body and hands.taps <= 3


def test_with_bookkeeping_only_sums_has_the_tables_and_the_charts_and_no_advice():
    hands = Hands(table(), Options(advice="bookkeeping"))
    for key, shown in (("sums", "tables"), ("page:outlook", "charts")):
        hands.tap(key)
        assert not hands.page.bar and list(hands.sheet.calculators) == [shown]


def test_the_outlook_does_not_say_who_can_afford_the_end_while_money_is_secret():
    hands = Hands(table(f"{LATE} / set Ada money 200 / set phase building"), Options(secret=True))
    hands.tap("sums", "page:outlook")
    assert hands.blocks(Heading)[0].text == "Who can end the game?" and not hands.sees("200")


def test_a_reload_keeps_the_calculator_behind_a_key_with_its_player_and_wishes():
    hands = Hands(table("set Bo cities Essen"))
    hands.tap("sums", "player:Bo", "tab:routes", "city:Kassel", "reserve+")
    again = Hands(folder=hands.folder, saved=hands.keeper.key)
    again.driver.return_to(hands.driver.place())
    assert again.screen == hands.screen and "Kassel" in again.sheet.calculators["routes"].plan.cities


async def test_the_expert_thinks_between_taps_and_its_moves_go_with_one_undo(tmp_path):
    options = Options(bots={"Bo": "expert", "Cy": "expert"}, seed=1)
    async with at_the_app(tmp_path, table(), options) as user:
        await user.tap("confirm")
        assert user.game.position.due.players == ("Bo",) and not user.has("confirm")
        await user.searches_done()
        assert len(user.game.moves) > 2 and (user.has("confirm") or user.has("pass"))
        assert last_game(Folder.at(tmp_path)).game.moves == user.game.moves
        await user.tap("undo")
        assert user.game.moves == ()


async def test_experts_who_come_first_cannot_be_undone(tmp_path):
    async with at_the_app(tmp_path, table(), Options(bots={"Ada": "expert"}, seed=1)) as user:
        await user.searches_done()
        assert user.game.position.due.players == ("Bo",) and not user.has("undo")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_lessons_table_could_arise(lesson):
    position = lesson.game().position
    assert len(position.market) == position.rules.figures.terms.market_sizes[position.step - 1]
    if position.phase != "auction":
        assert all(player.plants for player in position.players.values())
        assert list(position.order) == sorted(position.order, key=lambda name: order_key(position, name), reverse=True)
