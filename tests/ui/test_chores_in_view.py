"""Whole games on every board: each chore is on the tablet, without scrolling, until the next player has moved."""

from itertools import takewhile

import pytest

from companion.components.tables import BOARDS
from companion.engine.facts import Do
from companion.engine.moves import PlayerMove, Run, Scrap
from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.ui import pieces
from companion.ui.kit.game_blocks import Players, Tracks
from companion.words import chores, nouns
from tests.support.entering import by_result
from tests.support.games import whole_game
from tests.support.headless import Hands
from tests.support.proofs import easel
from tests.support.reading import blocks_of, blocks_text
from tests.support.turns import TURNS

OVERFLOW = """() => Object.fromEntries([...document.querySelectorAll(".news, .controls, .confirmation")]
  .map((pane) => [pane.classList[0], pane.scrollHeight - pane.clientHeight]).filter(([, hidden]) => hidden > 4))"""
"""The pixels that each part of the desk hides. The first few are its padding."""
LONGEST_LISTS = ("benelux", "europe")
"""Their chores scroll once: with nine of them as Step 3 begins, and above the fuel desk when no plant is left."""


def is_on_the_table(page, position, job):
    """A payout and its fuel lie on the player's row, and a refill is marked on its track."""
    if job.kind in (Do.EARN, Do.BURN):
        (players,) = blocks_of(page, Players)
        line = next(line for line in players.lines if line.pawn.name == job.facts["player"])
        if job.kind is Do.EARN:
            return not players.is_brief and line.payout == f"+{job.facts['amount']}"
        return not players.is_brief and line.returns == pieces.heap(job.facts["fuel"])
    if job.kind is Do.REFILL:
        marks = [
            (each.kind, each.marked) for block in blocks_of(page, Tracks) for each in block.tracks if each.is_refill
        ]
        listed = blocks_text(page.body.news).partition("Add the marked fuel")[2]
        kind, count = job.facts["kind"], job.facts["count"]
        return (kind, count) in marks and f"{count} {nouns.fuel_kind(position.rules, kind)}" in listed
    # The marks allow for a supply that ran short.
    return job.kind is Do.REFILL_SHORT and "Add the marked fuel" in blocks_text(page.body.news)


def is_among_the_cards_to_sort(page, job):
    lines = [
        line.partition("Sort these cards into the market: ")[2] for line in blocks_text(page.body.news).splitlines()
    ]
    listed = [card for line in lines for card in line.split(", ")]
    return job.kind in (Do.ADD_PLANT, Do.OFFER_PLANT) and str(job.facts["plant"]) in listed


def is_shown(page, position, job):
    said = f"burns {nouns.heap(job.facts['fuel'])}" if job.kind is Do.BURN else chores.chore(position, job)
    return (
        said in blocks_text(page.body.news)
        or is_on_the_table(page, position, job)
        or is_among_the_cards_to_sort(page, job)
    )


def tablet_pages(game, *, with_phones=False):
    """Plays the game, and yields the tablet's page at each turn, with the chores that are then to do."""
    folder = Folder(Memory())
    tablet, undone = Hands(game.until(0), folder=folder), []
    phones = {name: Hands(folder=folder, player=name) for name in game.setup.players if with_phones}
    for phone in phones.values():
        phone.shell.resume(tablet.shell.game_key)
    for at, entry in enumerate(game.entries):
        move, due = entry.move, entry.before.due
        # A phone speaks for its own player alone, so a sale among several is the tablet's to enter.
        is_own = isinstance(move, PlayerMove) and move.player in due.players and due.kind != "choose"
        keeper = (phones.get(move.player, tablet) if is_own else tablet).keeper
        keeper.refresh()
        # The app enters by itself what leaves no choice.
        if at == len(keeper.view().game.entries):
            keeper.submit(keeper.view().position, move)
        tablet.keeper.refresh()
        if isinstance(move, PlayerMove) and not isinstance(move, Scrap):
            undone = []
        undone += [(entry.position, job) for job in entry.chores]
        if at + 1 < len(tablet.game.entries):
            continue
        if entry.position.winners:
            undone = [(position, job) for position, job in undone if job.kind.sign]
        yield tablet.look(), undone
    assert tablet.game.position.standings == game.position.standings


@pytest.mark.parametrize("with_phones", [False, True])
@pytest.mark.parametrize(
    "board", [pytest.param(each, marks=() if each in BOARDS[:1] else pytest.mark.slow) for each in BOARDS]
)
def test_every_chore_is_shown_until_the_next_player_has_moved(board, with_phones):
    edition, count = ("recharged", 2 + BOARDS.index(board) % 4) if with_phones else ("classic", 6)
    for page, undone in tablet_pages(by_result(whole_game(board, edition, count=count)), with_phones=with_phones):
        missed = [chores.chore(*each) for each in undone if not is_shown(page, *each)]
        assert not missed, f"{missed}\n{blocks_text(page.body.news)}"


def round_ends(game):
    """Yields the tablet's page after each payout, and after each draw that follows it."""
    hands, moves = Hands(game.until(0)), game.moves
    while (done := len(hands.game.entries)) < len(moves):
        runs = list(takewhile(lambda move: isinstance(move, Run), moves[done:]))
        hands.keeper.submit(hands.game.position, *(runs or [moves[done]]))
        if hands.game.position.due and any(job.kind is Do.EARN for job in hands.sheet.jobs()):
            yield hands.look()


@pytest.mark.slow
async def test_the_desk_shows_the_longest_rounds_end_of_six_players_without_scrolling():
    hidden = {}
    async with easel() as shown:
        await shown.resize("tablet")
        for board in BOARDS:
            pages = round_ends(by_result(whole_game(board, count=6)))
            for page in sorted(pages, key=lambda page: len(blocks_text(page.body.news)))[-2:]:
                await shown.show(page)
                overflow = await shown.tab.evaluate(OVERFLOW)
                if overflow.keys() - ({"news"} if board in LONGEST_LISTS else set()):
                    hidden[board] = overflow, blocks_text(page.body.news)
    assert not hidden, "\n".join(f"{board}: {found}" for board, found in hidden.items())


@pytest.mark.slow
async def test_no_confirmation_scrolls_on_a_tablet_or_a_phone():
    pages = {kind: Hands(TURNS[kind]()).page for kind in ("choose", "bid", "buy", "one-token", "build", "sell")}
    last = next(at for at, move in reversed(list(enumerate(whole_game().moves))) if getattr(move, "cities", ()))
    ending = Hands(whole_game().until(last))
    ending.tap(*(f"city:{city}" for city in whole_game().moves[last].cities))
    async with easel() as shown:
        for size in ("tablet", "phone"):
            await shown.resize(size)
            for kind, page in (pages | {"ending": ending.page}).items():
                await shown.show(page)
                assert "confirmation" not in await shown.tab.evaluate(OVERFLOW), (size, kind)
