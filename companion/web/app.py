"""The app behind one browser's page. It hears the page's orders, and tells it whatever has changed."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.engine.ruleset import Ruleset
from companion.saves.folder import Folder
from companion.ui.device import Ability
from companion.ui.driver import Driver
from companion.ui.kit.colours import palette
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.page import Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Keepsakes
from companion.ui.kit.text import plain
from companion.ui.place import ScreenPlace
from companion.ui.shell import Shell, Visitor
from companion.web import orders
from companion.web.document import page_html
from companion.web.map.view import prepare
from companion.words.language import language_in_use, prefer, t

DISMISS = "notice"
"""The id of the page's own key that closes a notice."""


def _is_own_turn(shell: Shell) -> bool:
    view = shell.keeper.view() if shell.keeper else None
    return view is not None and view.position.due is not None and view.player in view.position.due.players


class PageApp:
    """The app behind one page, from the page's first `hello`. `send` takes a line of JSON to the page.

    Whoever runs it calls `tick` when one of its driver's `files` has changed, and `work` between taps while it `has_work`.
    """

    def __init__(
        self, folder: Folder, hello: orders.Hello, *, send: Callable[[bytes], None], player: str = "", address: str = ""
    ) -> None:
        self._send, self.address = send, address
        self._told: dict[str, object] = {}
        self._keepsakes: Keepsakes | None = None
        self._owes_keepsakes = self.has_work = False
        self._map: tuple[Ruleset, Search[Any]] | None = None
        self._greet(hello)
        place = orders.read(hello.place, msgspec.json.Decoder(ScreenPlace))
        visitor = Visitor(player, own_settings=orders.read_own_settings(hello.own_settings))
        if address:
            visitor = replace(visitor, screen=hello.screen)
        if place:
            visitor = replace(visitor, table=place.table)
        self.driver = Driver(folder, self, place.game if place and not player else "", visitor)
        self.shell = self.driver.shell
        if place:
            self.driver.return_to(place)
        self.driver.tick()
        self.show()

    # The device, as the shell knows it

    @property
    def abilities(self) -> frozenset[Ability]:
        browser = self.browser
        optional: dict[Ability, bool] = {
            "download": browser.can_download,
            "share": browser.can_share,
            "fill-screen": browser.can_fill_screen,
        }
        always: set[Ability] = {"links", "sound", "resize"}
        return frozenset(always | {ability for ability, has in optional.items() if has})

    @property
    def site(self) -> str:
        return "" if self.address else self.browser.site

    @property
    def text_size(self) -> int:
        return self.browser.text_size

    @property
    def may_lose_games(self) -> bool:
        return self.browser.may_lose_games

    def set_text_size(self, size: int) -> None:
        self._tell(size=size)

    def download(self, name: str, data: bytes) -> None:
        self._tell(download={"name": name, "data": data})

    def draw(self, poster: Poster) -> str:
        from companion.web.poster import poster_svg  # Only a finished game needs it.

        return poster_svg(poster, self.shell.theme)

    def quit(self) -> None:
        """Does nothing, since a page cannot end the host's program."""

    # Orders

    def _greet(self, hello: orders.Hello) -> None:
        self.browser, self._told = hello.browser, {}
        prefer(hello.browser.languages)

    def hear(self, text: str) -> None:
        """Carries out one order, which is JSON. A malformed one is ignored."""
        driver = self.driver
        match order := orders.read_order(text):
            case None:
                return
            case orders.Hello():
                self._greet(order)
            case orders.Tapped() if order.id == DISMISS:
                driver.dismiss()
            case orders.Tapped():
                driver.tap(order.id, order.time, is_on_last=order.is_on_last)
            case orders.Typed():
                driver.write(order.field, order.text)
            case orders.Submitted():
                driver.submit(order.field)
            case orders.Struck():
                driver.strike(order.key)
            case orders.Picked():
                driver.receive(order.data)
            case orders.Scanned() if self.site:
                driver.act(partial(self.shell.take_scanned, order.text))
                self.show()
                # Only now does the page have a place that holds the text.
                self._tell(took_scanned=True)
                return
            case orders.Back():
                driver.back()
        self.show()

    # Time

    def tick(self) -> None:
        if self.driver.tick():
            self.show()
        else:
            self.driver.safely(self._take_stock)

    def _map_work(self) -> Search[Any] | None:
        """Gives the laying out of the open game's map while it runs, which is done before the map is first wanted."""
        rules = self.shell.keeper.view().position.rules if self.shell.keeper else None
        if rules and rules.network.links and not (self._map and self._map[0] is rules):
            self._map = rules, Search(prepare(rules.figures.board, rules.network.links), at_once=False)
        return self._map[1] if self._map and self._map[1].running else None

    def _take_stock(self) -> None:
        self.has_work = self._owes_keepsakes or self.driver.is_searching or self._map_work() is not None

    def work(self) -> None:
        """Does one slice of what can wait."""
        driver, self.has_work = self.driver, False
        if self._owes_keepsakes:
            self._owes_keepsakes = False
            driver.safely(self._tell_keepsakes)
        elif driver.is_searching:
            if driver.advance():
                self.show()
        elif work := self._map_work():
            driver.safely(work.advance)
        driver.safely(self._take_stock)

    # News

    def _tell(self, **news: object) -> None:
        self._send(msgspec.json.encode(news))

    def _tell_keepsakes(self) -> None:
        """Sends the picture and the link of a finished game, which the page must have before the tap."""
        now = self._keepsakes
        self._tell(keepsakes={"poster": self.draw(now.poster), "log-play": now.link} if now else {})

    def _scene(self, html: str) -> dict[str, object]:
        shell, sheet = self.shell, self.shell.sheet
        return {
            "theme": shell.theme,
            "palette": palette(shell.theme),
            "language": language_in_use(),
            "sheets": [each.serial for each in shell.sheets],
            "html": html,
            "heading": sheet.heading() or t("Power Grid companion"),
            "announcement": plain(shell.notice.text) if shell.notice else sheet.announcement(),
            "has_sound": shell.settings.chime or shell.settings.aloud,
            "chime": shell.settings.chime and _is_own_turn(shell),
            "aloud": shell.settings.aloud and shell.keeper is not None and len(shell.sheets) == 2,
            "playing": shell.keeper is not None,
            "deep": len(shell.sheets) > 1,
            "unsaved": bool(shell.folder.trouble()),
            "own_settings": msgspec.json.encode(shell.own_settings).decode() if shell.own_settings else "",
            "place": msgspec.json.encode(self.driver.place()).decode(),
        }

    def _tell_changes(self, page: Page) -> None:
        scene, told = self._scene(page_html(page)), self._told
        if news := {part: value for part, value in scene.items() if part not in told or told[part] != value}:
            self._tell(**news)
        self._told = scene
        if (keepsakes := self.shell.sheet.keepsakes()) != self._keepsakes:
            self._keepsakes, self._owes_keepsakes = keepsakes, True
        self._take_stock()

    def show(self) -> None:
        self.driver.show(self._tell_changes)
