"""The app behind one browser's page. It hears the page's orders, and tells it whatever has changed."""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec

from companion.saves.folder import Folder
from companion.saves.saved_game import SavedGame
from companion.ui.device import Ability
from companion.ui.driver import BREATH, TICK, Driver
from companion.ui.kit.colours import palette
from companion.ui.kit.game_blocks import Poster
from companion.ui.kit.page import Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Keepsakes
from companion.ui.kit.text import plain
from companion.ui.place import Place
from companion.ui.shell import Shell
from companion.web import orders
from companion.web.document import page_html
from companion.web.map.view import prepare
from companion.web.orders import Browser
from companion.words.language import language_in_use, prefer, t

DISMISS = "notice"
"""The id of the page's own key that closes a notice."""


def _is_own_turn(shell: Shell) -> bool:
    due = shell.keeper.view().position.due if shell.keeper else None
    return due is not None and shell.seat.player in due.players


class PageApp:
    """It needs a running event loop. `send` takes a line of JSON to the page."""

    def __init__(
        self,
        folder: Folder,
        first: SavedGame | str | None = None,
        *,
        send: Callable[[bytes], None],
        player: str = "",
        address: str = "",
    ) -> None:
        self._send, self.address, self.browser = send, address, Browser()
        self.driver = Driver(folder, self, first, player)
        self.shell = self.driver.shell
        self._is_greeted = self._is_slice_due = False
        self._told: dict[str, object] = {}
        self._keepsakes: Keepsakes | None = None
        self._loop = asyncio.get_running_loop()
        self._loop.call_later(TICK, self._tick)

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
        if self._is_greeted:
            return
        self._is_greeted = True
        if not self.shell.keeps_score:
            self.shell.own_settings = orders.read_own_settings(hello.own_settings)
            self.driver.safely(self.shell.read_settings)
        if place := orders.read(hello.place, msgspec.json.Decoder(Place)):
            self.driver.return_to(place)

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
            case orders.Back():
                driver.back()
        self.show()

    # Time

    def _tick(self) -> None:
        self._loop.call_later(TICK, self._tick)
        if self.driver.tick():
            self.show()

    def _map_work(self) -> Search[Any] | None:
        """Gives the laying out of the open game's map while it runs, which is done before the map is first wanted."""
        rules = self.shell.keeper.view().position.rules if self.shell.keeper else None
        work = prepare(rules.figures.board, rules.network.links) if rules and rules.network.links else None
        return work if work and work.running else None

    def _plan_slice(self) -> None:
        if not self._is_slice_due and (self.driver.is_searching or self._map_work()):
            self._is_slice_due = True
            self._loop.call_later(BREATH, self._run_slice)

    def _run_slice(self) -> None:
        self._is_slice_due = False
        if self.driver.is_searching:
            if self.driver.advance():
                self.show()
        elif work := self._map_work():
            self.driver.safely(work.advance)
        self.driver.safely(self._plan_slice)

    # News

    def _tell(self, **news: object) -> None:
        if self._is_greeted:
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
            self._keepsakes = keepsakes
            self._loop.call_later(TICK, self.driver.safely, self._tell_keepsakes)
        self._plan_slice()

    def show(self) -> None:
        if self._is_greeted:
            self.driver.show(self._tell_changes)
