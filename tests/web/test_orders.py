"""What the app tells a page, in answer to its orders."""

import msgspec
import pytest

from companion.saves.folder import Folder
from companion.saves.memory import Memory
from companion.web import orders
from companion.web.app import PageApp
from tests.support.games import table
from tests.support.turns import TURNS


class Listener:
    def __init__(self, game=None, **hello):
        folder, self.news = Folder(Memory()), []
        if game:
            folder.create(game)
        self.app = PageApp(folder, orders.Hello(**hello), send=lambda news: self.news.append(msgspec.json.decode(news)))

    def told(self):
        return {part: value for news in self.news for part, value in news.items()}

    def order(self, order):
        """Gives the news that answers the order."""
        self.news.clear()
        self.app.hear(order if isinstance(order, str) else msgspec.json.encode(order).decode())
        return self.told()

    def work(self):
        while self.app.has_work:
            self.app.work()


def test_a_page_gets_everything_when_it_greets_and_then_only_what_has_changed():
    page = Listener(table("set round 2"))
    assert {"html", "palette", "place"} <= page.told().keys()
    assert page.order(orders.Tapped("no such key")) == {}
    news = page.order(orders.Tapped("pass"))
    assert "Bo opens an auction" in news["html"] and "palette" not in news


def test_a_warning_that_stays_the_same_has_no_page_built_again(monkeypatch):
    (page := Listener(table("set round 2"))).work()
    page.order(orders.Tapped("pass"))
    monkeypatch.setattr(page.app, "show", lambda: pytest.fail("the page was built again"))
    assert page.app.has_work
    page.work()


@pytest.mark.parametrize(
    "order", ["", "{", "[]", '{"type": "Tapped"}', '{"type": "Struck", "key": 3}', "[" * 10**5], ids=range(6)
)
def test_a_malformed_order_is_ignored(order):
    page = Listener(place="{", own_settings="7")
    assert page.order(order) == {} and "Language" in page.order(orders.Tapped("settings"))["html"]


@pytest.mark.parametrize("turn", ["over", "light", "erect"])
def test_a_game_reaches_the_page_with_its_keepsakes_if_it_is_over(turn):
    page = Listener(TURNS[turn]())
    page.work()
    assert page.told()["playing"]
    assert page.told().get("keepsakes", {}).keys() == ({"poster", "log-play"} if turn == "over" else set())


def test_only_a_quick_second_tap_on_the_same_spot_is_dropped():
    page = Listener(table("set round 2"))
    passes = []
    for time, is_on_last in ((10, False), (10.2, True), (10.3, False), (10.7, True)):
        page.order(orders.Tapped("pass", time, is_on_last))
        passes.append(len(page.app.shell.keeper.view().game.moves) - 1)
    assert passes == [1, 1, 2, 3]


def test_a_notice_is_announced_and_can_be_closed():
    page = Listener(table("set round 2"))
    for id in ("price:other", "digit:9", "digit:9"):
        page.order(orders.Tapped(id))
    news = page.order(orders.Struck("enter"))
    assert news["announcement"] in news["html"] and 'class="notice"' in news["html"]
    assert 'class="notice"' not in page.order(orders.Tapped("notice"))["html"]


def test_a_text_size_goes_to_the_page_which_keeps_it():
    page = Listener()
    page.order(orders.Tapped("settings"))
    assert page.order(orders.Tapped("size:21")) == {"size": 21}
    assert 'data-id="size:21" aria-pressed="true"' in page.order(orders.Hello(orders.Browser(text_size=21)))["html"]
