"""A long list of chores says less, and loses nothing that hands must do."""

import pytest

from companion.advice.guests import for_hands
from companion.components.fuel import Fuels
from companion.engine.facts import Chore, Do
from companion.rules.discount import Discount
from companion.rules.plant_ban import PlantBan
from companion.ui.kit.blocks import Section
from companion.ui.kit.keys import Key, nothing
from companion.ui.kit.text import inlines, plain
from companion.ui.table.chores import chore_blocks, to_do_section
from companion.ui.table.spots import find_spots
from tests.support.games import table
from tests.support.headless import Hands

POSITION, WHY = table().position, Key("chores", "Why?", nothing)


def job(kind, plant=None, **facts):
    return Chore(kind, facts | ({"plant": plant} if plant else {}))


def lines(jobs, key=WHY, spots=None):
    return [plain(item.text) for item in to_do_section(chore_blocks(POSITION, jobs, spots), key).blocks[-1].items]


SALE = [job(Do.BUY_PLANT, 34, player="Cy", amount=40), job(Do.SCRAP, 14, player="Cy")]
EXCHANGE = [job(Do.LOWEST_LEAVES, 27), job(Do.ADD_PLANT, 36)]
PAYDAY = [
    job(Do.BURN, player="Ada", fuel=Fuels(coal=3)),
    job(Do.EARN, player="Ada", powered=2, amount=33),
    job(Do.BURN, player="Bo", fuel=Fuels(oil=2)),
    job(Do.EARN, player="Bo", powered=1, amount=22),
]


@pytest.mark.parametrize(
    ("jobs", "said"),
    [
        (EXCHANGE, ["The lowest plant, 27, goes in the box", "Sort plant 36 into the future market"]),
        ([*SALE, *EXCHANGE], ["Cy pays 40, takes plant 34 and boxes 14", "Box plant 27, and sort in 36"]),
        (
            for_hands([*SALE, *EXCHANGE], ["Cy"]),
            ["Give Cy plant 34, and box its plant 14", "Box plant 27, and sort in 36"],
        ),
        (
            [job(Do.UNDER_DECK, 42), job(Do.SHUFFLE), job(Do.STEP3_JOINS), job(Do.STEP3_LEAVES), *EXCHANGE],
            ["Put plant 42 under the deck, and shuffle", "Box plant 27 and the Step 3 card, and sort in 36"],
        ),
        (
            [job(Do.SHUFFLE), job(Do.UNDER_DECK, 46), job(Do.OFFER_PLANT, 19), job(PlantBan.BANNED_UNDER, 19)],
            ["Shuffle the deck", "Put plants 46, 19 under the deck"],
        ),
        (
            [job(Discount.UNDERCUT, 18, discounted=22), job(Do.OFFER_PLANT, 32), *EXCHANGE],
            ["Box plants 18, 27, and sort in 32, 36", "Take the discount token off"],
        ),
        (
            [job(Do.STEP3), Chore(Do.REFILL_SHORT, {"kind": "coal", "count": 0, "wanted": 2}), *EXCHANGE],
            ["Box plant 27, and sort in 36"],
        ),
        (
            [job(Do.STEP2), EXCHANGE[0], job(Do.STEP3_FOR_STEP2), EXCHANGE[1]],
            ["Box plant 27, and sort in 36", "A ruling applies. Tap “Why?” to see it."],
        ),
    ],
)
def test_chores_share_lines_in_a_long_list(jobs, said):
    assert lines(jobs) == said


def test_a_list_that_leads_to_no_reasons_is_spelt_out():
    assert len(lines([*SALE, *EXCHANGE], key=None)) == 4


def test_a_guess_keeps_its_own_line():
    guessed = Chore(Do.LOWEST_LEAVES, {"plant": 27}, is_guess=True)
    assert "The lowest plant, 27, goes in the box (a guess)" in lines([*SALE, guessed, EXCHANGE[1]])


def test_a_computers_burnt_fuel_is_not_told_on_another_players_line():
    assert lines(for_hands(PAYDAY, ["Ada"])) == ["Ada burns 3 coal", "Bo powers 1 and gets 22 (burns 2 oil)"]


@pytest.mark.parametrize(
    ("computers", "incomes", "line"),
    [
        (["Ada"], {"Bo": 22}, "Pay out, and take back the burnt fuel"),
        (["Ada", "Bo"], {}, "Take back the burnt fuel, as marked"),
    ],
)
def test_a_computers_burnt_fuel_is_marked_without_a_payout(computers, incomes, line):
    spots = find_spots(POSITION, jobs := for_hands(PAYDAY, computers))
    assert (spots.incomes, spots.burnt) == (incomes, {"Ada": Fuels(coal=3), "Bo": Fuels(oil=2)})
    assert lines(jobs, spots=spots) == [line]


def test_chores_that_stay_through_a_draw_are_dimmed_under_their_own_title():
    def listed():
        section = next(block for block in hands.page.body.news if isinstance(block, Section))
        items = section.blocks[0].items
        return section.title, [getattr(inlines(item.text)[0], "tone", "") for item in items]

    hands = Hands(table())
    hands.tap("confirm")
    assert listed() == ("Do first", [""])
    hands.tap("confirm")
    assert listed() == ("If not done yet", ["muted", ""])


def test_an_amount_stays_on_one_line_with_its_fuel():
    (item,) = chore_blocks(POSITION, [job(Do.RETURN_FUEL, player="Ada", fuel=Fuels(coal=3, oil=1))])
    assert "3\xa0coal + 1\xa0oil" in inlines(item.text)[0]
