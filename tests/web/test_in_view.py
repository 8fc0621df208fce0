"""Six players on each board, on the smallest tablet: the table and all that is to do are in view without scrolling."""

import re
from itertools import takewhile

import pytest

from companion.components.tables import BOARDS, editions_of
from companion.engine.facts import Do
from companion.engine.income import capacity
from companion.engine.moves import Bid, Pass, Run
from companion.record.options import Options
from companion.ui.kit.blocks import Items, Keys, Note
from companion.ui.kit.game_blocks import Map
from companion.ui.kit.page import walk
from companion.ui.kit.text import plain
from companion.words import nouns
from tests.support.browser import CHROMIUM, NO_BROWSER
from tests.support.games import moment, new_game, random_game, whole_game
from tests.support.headless import Hands
from tests.support.proofs import easel
from tests.support.reading import blocks_of, blocks_text

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]


class Turn:
    """The table screen at one moment, with what it is to show."""

    def __init__(self, hands):
        hands.driver.show(lambda page: None)
        self.page, self.position, self.jobs = hands.driver.page, hands.game.position, hands.sheet.jobs()
        self.kind = self.position.due.kind if self.position.due else "over"
        self.name = f"{self.kind} after entry {len(hands.game.entries)}"
        news = list(walk(self.page.body.news))
        items = [item for block in news if isinstance(block, Items) for item in block.items]
        self.listed = [plain(each.text) for each in (*items, *(block for block in news if isinstance(block, Note)))]
        self.lines = sum(1 + len(text) // 42 for text in self.listed)
        keys = [block for block in walk(self.page.body.controls) if isinstance(block, Keys)]
        self.rows = sum(1 + (len(block.keys) - 1) // 7 for block in keys)
        kinds = {job.kind for job in self.jobs}
        self.traits = {kind.name for kind in kinds & {Do.EARN, Do.STEP2, Do.STEP3}}
        self.traits |= {"past" for item in items if item.is_past and plain(item.text).startswith("Was")}


def one_tap(position, moves):
    """Gives the first of these moves. One tap can enter everyone's income, or all the answers to an offer."""
    if not position.bidding:
        return list(takewhile(lambda move: isinstance(move, Run), moves)) or moves[:1]
    answers = list(takewhile(lambda move: isinstance(move, Bid | Pass), moves))
    return answers[
        : [at for at, move in enumerate(answers, 1) if isinstance(move, Pass)][len(position.bidding.bidders) - 1]
    ]


def turns(game):
    hands, moves = Hands(game.until(0)), game.moves
    yield Turn(hands)
    while (done := len(hands.game.entries)) < len(moves):
        hands.keeper.submit(hands.game.position, *one_tap(hands.game.position, moves[done:]))
        yield Turn(hands)


def fullest(every):
    """Gives the fullest desk of each kind of turn, the fullest table and map, and the longest list of each trait."""
    found = []
    for kind in dict.fromkeys(turn.kind for turn in every):
        alike = [turn for turn in every if turn.kind == kind]
        found.append(max(alike, key=lambda turn: 2 * turn.lines + 5 * turn.rows))
        if kind in ("choose", "build"):
            found.append(max(alike, key=lambda turn: len(blocks_text(turn.page.body.stage))))
    for trait in sorted({trait for turn in every for trait in turn.traits}):
        found.append(max((turn for turn in every if trait in turn.traits), key=lambda turn: turn.lines))
    return list(dict.fromkeys(found))


def squeezed(text):
    return "".join(text.split())


def missing(turn, words):
    """Yields what the turn must show and does not. The `words` are those that can be seen in each part of the page."""
    yield from (text for text in turn.listed if squeezed(text) not in squeezed(words.get("news", "")))
    position, stage = turn.position, " ".join(words.get("stage", "").split())
    if not position.due:
        yield from (f"{name}'s standing" for name in position.order if name not in stage)
        return
    for name in position.order:
        player = position.players[name]
        figures = (
            rf"{name} €?{player.money} (\+\d+ |Cities )?{player.city_count} (· capacity )?{capacity(position, name)}\b"
        )
        if not re.search(figures, stage):
            yield f"{name}'s figures"
    if maps := blocks_of(turn.page, Map):
        yield from (city for city in maps[0].sites if squeezed(city) not in squeezed(stage))
    else:
        yield from (f"card {card}" for card in position.market if f" {nouns.card(card)} " not in f"{stage} ")
        marks = [f"+{job.facts['count']}" for job in turn.jobs if job.kind is Do.REFILL]
        if any("marked fuel" in text for text in turn.listed) and sorted(marks) != sorted(
            re.findall(r"\+\d+", words.get("tracks", ""))
        ):
            yield "the refill's marks"


async def out_of_view(shown, turn):
    await shown.show(turn.page)
    faults, words = await shown.sight()
    return [*faults, *(f"not shown: {each}" for each in missing(turn, words))]


@pytest.mark.parametrize("edition", ["classic", "recharged", "deluxe"])
async def test_the_fullest_turns_of_six_players_are_wholly_in_view_on_each_board(edition):
    faults, met = [], set()
    async with easel() as shown:
        await shown.resize("tablet")
        for board in (board for board in BOARDS if edition in editions_of(board)):
            for turn in fullest(list(turns(whole_game(board, edition, count=6)))):
                met |= {turn.kind, *turn.traits}
                faults += [f"{board}, {turn.name}: {fault}" for fault in await out_of_view(shown, turn)]
    assert not faults, "\n".join(faults)
    assert met >= {"choose", "bid", "draw", "scrap", "buy", "build", "run", "over", "EARN", "STEP2", "STEP3", "past"}


async def test_so_are_the_order_that_ends_a_game_a_sale_of_uranium_and_a_computers_moves():
    whole = whole_game(count=6)
    last = max(at for at, move in enumerate(whole.moves) if getattr(move, "cities", ()))
    scenes = [Hands(whole.until(last))]
    scenes[0].tap(*(f"city:{city}" for city in whole.moves[last].cities))
    scenes.append(Hands(moment(random_game(new_game("australia", count=6), seed=1), "sell")))
    for kind in ("scrap", "buy", "build"):
        game = moment(whole_game(count=6), kind)
        scenes.append(Hands(game, Options(bots={game.position.due.players[0]: "good"})))
    async with easel() as shown:
        await shown.resize("tablet")
        for hands in scenes:
            assert hands.page.find("confirm")
            assert await out_of_view(shown, Turn(hands)) == []


HIDING = {
    ".news { max-height: 70px }": "out of view in the news",
    ".stage > :first-child { min-height: 560px }": "out of view in the stage",
    "#app { margin-top: 40px }": "out of view in the confirmation",
    ".band { position: fixed; z-index: 9; inset: 100px 0 auto; height: 200px }": "covered in the stage",
    ".players td:nth-child(4) { display: none }": "not shown: Ada's figures",
    ".cards li:last-child { visibility: hidden }": "not shown: card",
    ".tracks .badge { opacity: 0 }": "not shown: the refill's marks",
    ".news li:first-child { display: none }": "not shown: Pay out",
}


async def test_what_is_out_of_view_is_found():
    turn = next(turn for turn in turns(whole_game(count=6)) if "EARN" in turn.traits)
    async with easel() as shown:
        await shown.resize("tablet")
        for style, fault in HIDING.items():
            assert await out_of_view(shown, turn) == []
            added = await shown.tab.add_style_tag(content=style)
            assert any(found.startswith(fault) for found in await out_of_view(shown, turn)), style
            await added.evaluate("(style) => style.remove()")
