"""A rule that is defined outside the package, and adds a move, needs no other change to show everywhere."""

from dataclasses import replace as with_fields

import pytest

from companion.advice.autoplay import follow
from companion.advice.practice import sample_setup
from companion.components.tables import read_board
from companion.engine.facts import ChoreKind, Refusal
from companion.engine.moves import Form, PlayerMove
from companion.engine.passage import Passage
from companion.engine.position import Due
from companion.engine.rule import Rule
from companion.engine.ruleset import Turn
from companion.record.records import read_record, write_record
from companion.rules.assemble import start
from companion.rules.catalogue import checked, register
from tests.support.games import NAMES, play
from tests.support.headless import Hands


class Claim(PlayerMove, frozen=True):
    amount: int

    form = Form("collects", "number", "{player} collects {value}", also="collected")


class Subsidy(Rule, frozen=True):
    most: int

    moves = (Claim,)
    wording = {"claim": "{player} may collect a subsidy"}  # noqa: RUF012
    PAID = ChoreKind("income", "{player} gets a subsidy of {amount}", sign=1)

    def flow(self, usual):
        return with_fields(usual, turns={**usual.turns, "claim": Turn(self.ask, {Claim: self.claim})})

    def before_refill(self, table):
        table.then(self.ask)

    def ask(self, table):
        table.ask(Due(kind="claim", players=table.now.order[-1:], high=self.most))

    def claim(self, table, move):
        table.pay(move.player, -min(move.amount, self.most))
        table.tell(self.PAID, player=move.player, amount=min(move.amount, self.most))

    def help(self, rules):
        yield Passage("income", "The last player may collect up to {most}.", facts={"most": self.most})


register("subsidy", Subsidy)
BOARD = 'name = "Subsidies"\nextends = "germany"\n[rules]\nsubsidy = { most = 7 }'


@pytest.fixture
def opening():
    return start(sample_setup("subsidies", NAMES[:2], figures=checked(read_board(BOARD))))


@pytest.fixture
def game(opening):
    return play(opening, "set round 2 / set phase bureaucracy / Ada runs nothing / Bo runs nothing")


def test_the_move_is_read_written_and_refused_where_the_rule_is_not_played(game):
    paid = play(game, "Bo collected 5")
    assert paid.position.players["Bo"].money == 50 + 10 + 5
    assert write_record(paid).endswith("Bo collects 5\n")
    assert read_record(write_record(paid)).game.position.players == paid.position.players
    with pytest.raises(Refusal, match=r"turn\."):
        play(start(sample_setup(players=NAMES[:2])), "Ada collects 5")


def test_computer_players_answer_it(opening):
    game = follow(opening, dict.fromkeys(NAMES[:2], "good"), seed=1)
    assert game.position.phase == "over" and any(isinstance(entry.move, Claim) for entry in game.entries)


def test_the_desk_the_chores_and_help_show_it(game):
    hands = Hands(game)
    assert hands.sees("Bo may collect a subsidy") and not hands.has("number:8")
    hands.tap("number:7")
    assert hands.sees("Bo gets a subsidy of 7")
    hands.strike("?")
    hands.tap("topics", "topic:income")
    assert hands.sees("The last player may collect up to 7.")
