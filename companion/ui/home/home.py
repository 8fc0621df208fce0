"""The home screen."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from companion.engine.facts import Refusal
from companion.ui import screens
from companion.ui.kit.frame import Frame
from companion.ui.kit.lettering import say_blocks
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span, Text, fit, width, wrap
from companion.ui.shell import Screen
from companion.ui.titles import describe
from companion.words import refusals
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
    def _door(self, id: str, label: str, hotkey: str, screen: Callable[[], Sheet], *, primary: bool = False) -> Key:
        return Key(id, label, lambda: self.app.open(screen()), hotkey, primary=primary)

    def help(self) -> None:
        self.app.open(screens.RulesSheet())

    def _again_key(self) -> Key:
        latest = (cover for _, cover in islice(self.app.folder.covers(), LOOK_BACK) if cover.options.counts)
        cover = next(latest, None)
        return Key(
            "again", t("Same table again"), (lambda: self.app.open(screens.SameTable(cover))) if cover else None, "a"
        )

    def _continue_key(self, size: int) -> Key | None:
        folder = self.app.folder
        for key in filter(None, [folder.watched()]) if folder.view_only else folder.games()[:1]:
            with suppress(Refusal):
                if cover := folder.cover(key):
                    label = fit(f"{t('Continue')}: {describe(cover)}", size)
                    return Key("continue", label, partial(self.app.resume, key), primary=True)
        return None

    def _groups(self, first: bool) -> Iterator[tuple[str, list[Key]]]:
        """Gives the keys under a heading for what people come for. With `first`, there is no game to continue."""
        keeps_score = self.app.keeps_score
        if keeps_score:
            new, join = (
                self._door("new", t("New game"), "n", lambda: screens.NewGame(), primary=first),
                self._door("join", t("Join in mid-game"), "j", lambda: screens.JoinGame()),
            )
            yield t("Play at your table"), [new, self._again_key(), join]
        if self.app.seat.role == "watcher":
            yield t("Watch"), [self._door("tables", t("Choose a table"), "g", lambda: screens.Tables())]
        practice = Key("practice", t("Practice game"), lambda: screens.start_practice(self.app), "p")
        yield (
            t("Learn the game"),
            [
                self._door("tutorial", t("Tutorial"), "t", lambda: screens.Lessons()),
                *([practice] if keeps_score else []),
            ],
        )
        yield (
            t("Look it up"),
            [
                Key("rules", t("Rules"), self.help, "r"),
                self._door("card", t("Quick reference"), "c", lambda: screens.QuickCard()),
            ],
        )

    def _warnings(self) -> Iterator[str]:
        if self.app.seat.role == "player" and not self.app.folder.games():
            yield refusals.refusal(Refusal("save.missing", "deleted"))
        if self.app.device.browser.may_lose_games:
            yield t(
                "This browser may clear your games. Add the app to your home screen, and back up under Saved games."
            )

    def header(self, frame: Frame) -> None:
        pass

    def bar(self) -> Iterable[Key]:
        if self.app.keeps_score:
            yield self._door("games", t("Saved games"), "g", lambda: screens.Games())
            yield self._door("box", t("Your own box"), "b", lambda: screens.Boards())
        yield self._door("settings", t("Settings"), "s", lambda: screens.SettingsSheet())
        if not self.app.served:
            yield Key("quit", t("Quit"), self.app.device.leave, "q")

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
        for heading, keys in self._groups(resume is None):
            page.label(heading)
            page.keys(keys)
            page.y += not frame.look.touch
        _centred(page, t("Unofficial. You need the real game to play at a table."), "muted")
        frame.pane("body", page, frame.free.shrink((max(0, frame.free.height - page.y) // 2, 0, 0, 0)))
