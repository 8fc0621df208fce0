"""A rule that is defined outside the package needs no other change to show everywhere."""

import pytest
from msgspec.structs import replace

from companion.advice.practice import sample_setup
from companion.advice.routes import ladder
from companion.components.tables import read_board
from companion.engine import moves as m
from companion.engine.building import Fee
from companion.engine.passage import Passage
from companion.engine.rule import Rule
from companion.rules.assemble import start
from companion.rules.catalogue import checked, register
from tests.support.games import NAMES, play
from tests.support.user import at_the_app


class HarbourFee(Rule, frozen=True):
    city: str
    amount: int

    def fee(self, position, name, city):
        return Fee("harbour fee", self.amount) if city == self.city else None

    def help(self, rules):
        yield Passage(
            "building",
            "A house in {city} pays a harbour fee of {amount}.",
            facts={"city": self.city, "amount": self.amount},
        )


register("harbour-fee", HarbourFee)
BOARD = 'name = "Harbours"\nextends = "germany"\ntrust = true\n[rules]\nharbour-fee = { city = "Duisburg", amount = 7 }'


@pytest.fixture
def game():
    figures = checked(read_board(BOARD, "recharged"))
    setup = replace(
        sample_setup("harbours", NAMES[:2], "recharged", "trust", figures), regions=("west", "southwest", "east")
    )
    game = start(setup)
    while game.position.due.kind == "place":
        game = game.play(
            m.Place(
                game.position.due.players[0],
                min(game.position.due.cities, key=lambda city: figures.board.cities[city].region != "southwest"),
            )
        )
    return play(game, "set round 2 / set Ada cities Essen / set phase building for Ada")


def test_the_payment_has_the_fee_and_the_trust_still_follows(game):
    built = play(game, "Ada builds Duisburg")
    assert built.position.players["Ada"].money == 50 - 10 - 7
    assert "Duisburg" in built.position.trust.cities


def test_the_planner_avoids_the_fee_and_proves_it(game):
    one, two = ladder(game.position, "Ada", 2)
    assert (one.cities, one.cost, one.proven) == (("Düsseldorf",), 12, True)
    assert "Duisburg" not in two.cities


async def test_the_desk_the_verdict_and_help_show_it(tmp_path, game):
    async with at_the_app(tmp_path, game) as user:
        await user.tap("city:Duisburg")
        assert user.sees("1 city for 17")
        await user.tap("help")
        assert user.sees("A house in Duisburg pays a harbour fee of 7.")
        await user.tap("back", "referee", "trial", "city:Duisburg", "confirm")
        assert user.sees("harbour fee 7") and user.sees("= 17")
