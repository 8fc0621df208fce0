"""The lesson that is read aloud, in real Chromium."""

import pytest

from companion.components.tables import BOARDS
from companion.record.options import Options
from tests.support.browser import CHROMIUM, NO_BROWSER
from tests.support.games import new_game
from tests.support.headless import Hands
from tests.support.proofs import easel

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason=NO_BROWSER)]

HIDDEN = "(pane) => pane.scrollHeight - pane.clientHeight"


@pytest.mark.parametrize(("size", "boards"), [("tablet", BOARDS), ("phone", ("germany", "korea"))])
async def test_no_card_cuts_its_words_off_and_a_tablet_has_its_picture_in_view(size, boards):
    async with easel() as page:
        await page.resize(size)
        for board in boards:
            hands = Hands(new_game(board, count=6), Options(coach=True))
            hands.tap("cards")
            while hands.has("next"):
                await page.show(shown := hands.page)
                card = shown.body.turn
                for pane in (".news", ".stage") if size == "tablet" and card != "different" else (".news",):
                    assert await page.tab.eval_on_selector(pane, HIDDEN) <= 1, (board, card, pane)
                assert await page.faults() == [], (board, card)
                hands.tap("next")
