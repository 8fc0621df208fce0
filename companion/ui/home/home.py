"""The home screen."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from companion.engine.facts import Refusal
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import say_blocks
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Span, Text, fit, width, wrap
from companion.ui.shell import Route, Screen
from companion.ui.titles import describe
from companion.words.language import t

LOGO = (
    "█▀▀▄ ▄▀▀▄ █   █ █▀▀▀ █▀▀▄   ▄▀▀▀ █▀▀▄ █ █▀▀▄",
    "█▄▄▀ █  █ █ ▄ █ █▀▀  █▄▄▀   █ ▀█ █▄▄▀ █ █  █",
    "█    ▀▄▄▀ ▀▄▀▄▀ █▄▄▄ █ ▀▄   ▀▄▄█ █ ▀▄ █ █▄▄▀",
)
LOOK_BACK = 10
"""Saved games, among which the latest real one is looked for."""
_LINE = ("red", "yellow", "green", "blue", "purple")


def _centred(page: Page, text: Text, ink: str = "") -> None:
    for line in wrap(text, page.width):
        page.put((page.width - width(line)) // 2, page.y, line, ink)
        page.y += 1


class Home(Screen):
    def _door(self, route: Route, label: str, hotkey: str, *, primary: bool = False) -> Key:
        return Key(route, label, self.app.link(route), hotkey, primary=primary)

    def help(self) -> None:
        self.app.go("rules")

    def _again_key(self) -> Key:
        latest = (cover for _, cover in islice(self.app.folder.covers(), LOOK_BACK) if cover.options.counts)
        cover = next(latest, None)
        return Key("again", t("Same table again"), self.app.link("again", cover) if cover else None, "a")

    def _continue_key(self, size: int) -> Key | None:
        folder = self.app.folder
        for key in filter(None, [folder.watched()]) if folder.view_only else folder.games()[:1]:
            with suppress(Refusal):
                if cover := folder.cover(key):
                    label = fit(f"{t('Continue')}: {describe(cover)}", size)
                    return Key("continue", label, partial(self.app.resume, key), primary=True)
        return None

    def _keys(self, first: bool) -> Iterable[Key]:
        if self.app.keeps_score:
            yield self._door("new", t("New game"), "n", primary=first)
            yield self._again_key()
            yield Key("practice", t("Practice game"), partial(self.app.run, "practice"), "p")
            yield self._door("games", t("Saved games"), "g")
            yield self._door("join", t("Join in mid-game"), "j")
            yield self._door("box", t("Your own box"), "b")
        yield self._door("card", t("Quick reference"), "c")
        yield self._door("tutorial", t("Tutorial"), "t")
        yield Key("rules", t("Rules"), self.help, "r")
        yield self._door("settings", t("Settings"), "s")
        if not self.app.served:
            yield Key("quit", t("Quit"), self.app.device.leave, "q")

    def _warnings(self) -> Iterator[str]:
        folder = self.app.folder
        causes = [saved.failure for saved in folder.unsaved().values()]
        if cause := folder.storage.trouble() or "".join(causes[:1]):
            yield t("Not saved: {cause}. The app keeps trying. Saved games can back everything up.", cause=cause)
        if self.app.device.browser.may_lose_games:
            yield t(
                "This browser may clear your games. Add the app to your home screen, and back up under Saved games."
            )

    def header(self, frame: Frame) -> None:
        pass

    def bar(self) -> Iterable[Key]:
        return ()

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        page = frame.page(min(62, frame.width - 2))
        if page.width >= len(LOGO[0]):
            say_blocks(page, LOGO, "accent")
        else:
            _centred(page, "POWER GRID", "bold accent")
        pylons = [span for colour in _LINE for span in (Span("───────", "line faint"), Span("◆", f"line {colour}"))]
        _centred(page, [*pylons, pylons[0]][: 2 * (page.width // 8) - 1])
        _centred(page, t("The companion beside the board"), "bold")
        page.gap()
        for warning in self._warnings():
            _centred(page, warning, "bold bad")
            page.gap()
        if resume := self._continue_key(page.width - 4):
            page.keys([resume])
            page.y += not frame.look.touch
        keys = list(self._keys(resume is None))
        for at in range(0, len(keys), 2):
            page.keys(keys[at : at + 2])
            page.y += not frame.look.touch
        _centred(page, t("Unofficial. You need the real game to play at a table."), "muted")
        frame.pane("body", page, frame.free.shrink((max(0, frame.free.height - page.y) // 2, 0, 0, 0)))
