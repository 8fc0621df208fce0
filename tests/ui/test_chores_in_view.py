"""Whole games on every board: each chore is on the tablet until the next player has moved."""

import re

import pytest

from companion.components.tables import BOARDS
from companion.engine.facts import Do
from companion.engine.moves import PlayerMove, Scrap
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
SHARED = {
    "Sort plant": "(?:sort in|Sort these cards into the market:) {cards}",
    "goes in the box": "Box plants? {cards}",
    "under the deck": "Put plants? {cards} under the deck",
    "on the pile": "Put plants? {cards} on the pile",
    "aside": "Keep plants? {cards} aside",
}
"""Words of a chore's own sentence, and the shared line that must then name its card."""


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


def is_in_a_shared_line(page, job, later):
    """A line that several chores share says where each card goes. One that leaves again need not be sorted in."""
    text, facts, own = blocks_text(page.body.news), job.facts, job.kind.text
    if job.kind.style in ("ruling", "one-source"):
        return "A ruling applies" in text and page.find("chores")
    if job.kind is Do.BUY_PLANT:
        return f"{facts['player']} pays {facts['amount']}, takes plant {facts['plant']} and" in text
    if job.kind is Do.SCRAP:
        return re.search(rf"{facts['player']} pays .* and boxes {facts['plant']}\b", text)
    if job.kind is Do.SHUFFLE:
        return ", and shuffle" in text
    if job.kind in (Do.STEP3_JOINS, Do.STEP3_LEAVES):
        return re.search("Box .*the Step 3 card", text) or "The Step 3 card goes in the box" in text
    if job.kind in (Do.ADD_PLANT, Do.OFFER_PLANT) and any(each.facts.get("plant") == facts["plant"] for each in later):
        return True
    pattern = next((pattern for words, pattern in SHARED.items() if words in own), None)
    lists = re.findall(pattern.format(cards=r"(\d+(?:, \d+)*)"), text) if pattern else []
    is_told = "token comes off" not in own or "Take the discount token off" in text
    return is_told and any(str(facts.get("plant")) in cards.split(", ") for cards in lists)


def is_shown(page, position, job, later):
    said = f"burns {nouns.heap(job.facts['fuel'])}" if job.kind is Do.BURN else chores.chore(position, job)
    return (
        said in blocks_text(page.body.news)
        or is_on_the_table(page, position, job)
        or is_in_a_shared_line(page, job, later)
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
        jobs = [job for _, job in undone]
        missed = [chores.chore(*each) for at, each in enumerate(undone, 1) if not is_shown(page, *each, jobs[at:])]
        assert not missed, f"{missed}\n{blocks_text(page.body.news)}"


@pytest.mark.slow
async def test_no_confirmation_scrolls_on_a_tablet_or_a_phone():
    pages = {kind: Hands(TURNS[kind]()).page for kind in ("choose", "bid", "buy", "one-token", "build", "sell")}
    last = next(at for at, move in reversed(list(enumerate(whole_game().moves))) if getattr(move, "cities", ()))
    ending = Hands(whole_game().until(last))
    ending.tap(*(f"city:{city}" for city in whole_game().moves[last].cities))
    async with easel() as shown:
        for size, text in (("tablet", 16), ("phone", 16), ("phone", 21)):
            await shown.resize(size)
            await shown.tab.evaluate(f"document.documentElement.style.fontSize = '{text}px'")
            for kind, page in (pages | {"ending": ending.page}).items():
                await shown.show(page)
                assert "confirmation" not in await shown.tab.evaluate(OVERFLOW), (size, text, kind)
