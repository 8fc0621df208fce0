"""Whole games on every board: each chore is on the tablet, without scrolling, until the next player has moved."""

import pytest

from companion.components.fuel import NO_FUEL
from companion.components.tables import BOARDS
from companion.engine.facts import Do
from companion.engine.moves import PlayerMove, Scrap
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.ui.pieces import TOKENS
from companion.words import chores, nouns
from tests.support.entering import by_result
from tests.support.games import whole_game
from tests.support.headless import Hands
from tests.support.user import PHONE, TABLET


def words(frame, region):
    return "".join("".join("".join(frame.rows[y].letters[region.x : region.right]) for y in region.line_range).split())


def is_on_the_table(frame, position, job):
    """A payout and its fuel lie on the player's row, and a refill is marked on a track that is in view."""
    if job.kind in (Do.EARN, Do.BURN) and (row := frame.find(f"player:{job.facts['player']}")):
        burnt = "".join(f"{count}{TOKENS[kind]}" for kind, count in job.facts.get("fuel", NO_FUEL).named())
        return (burnt or f"+{job.facts['amount']}") in words(frame, row.shown)
    if job.kind is Do.REFILL and "stage" in frame.panes and not frame.find("stage:down"):
        listed = f"{job.facts['count']}{nouns.fuel_kind(position.rules, job.facts['kind'])}".replace(" ", "")
        return listed in words(frame, frame.panes["news"][0]).partition("Addthemarkedfuel")[2]
    return False


def is_in_view(frame, position, job):
    said = f"burns {nouns.heap(job.facts['fuel'])}" if job.kind is Do.BURN else chores.chore(position, job)
    return "".join(said.split()) in words(frame, frame.panes["news"][0]) or is_on_the_table(frame, position, job)


def play_through(game, with_phones):
    folder = Folder(Memory())
    tablet, undone = Hands(game.until(0), folder=folder, size=TABLET), []
    phones = {name: Hands(folder=folder, player=name, size=PHONE) for name in game.setup.players if with_phones}
    for phone in phones.values():
        phone.shell.resume(tablet.shell.game_key)
    for at, entry in enumerate(game.entries):
        move, due = entry.move, entry.before.due
        # A phone speaks for its own player alone, so a sale among several is the tablet's to enter.
        is_own = isinstance(move, PlayerMove) and move.player in due.players and due.kind != "choose"
        keeper = (phones.get(move.player, tablet) if is_own else tablet).shell.keeper
        keeper.refresh()
        # The app enters by itself what leaves no choice.
        if at == len(keeper.view().game.entries):
            keeper.submit(keeper.view().position, move)
        tablet.shell.keeper.refresh()
        if isinstance(move, PlayerMove) and not isinstance(move, Scrap):
            undone = []
        undone += [(entry.position, job) for job in entry.chores]
        if at + 1 < len(tablet.game.entries):
            continue
        if entry.position.winners:
            undone = [(position, job) for position, job in undone if job.kind.sign]
        frame = tablet.lay_out()
        missed = [chores.chore(*each) for each in undone if not is_in_view(frame, *each)]
        assert not missed, f"entry {at}: {missed}\n{tablet.screen}"
    assert tablet.game.position.standings == game.position.standings


@pytest.mark.parametrize("with_phones", [False, True])
@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in BOARDS[:1] else pytest.mark.slow) for each in BOARDS]
)
def test_every_chore_is_in_view_until_the_next_player_has_moved(board, with_phones):
    edition, count = ("recharged", 2 + BOARDS.index(board) % 4) if with_phones else ("classic", 6)
    play_through(by_result(whole_game(board, edition, count=count)), with_phones)
