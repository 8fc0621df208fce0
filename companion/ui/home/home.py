"""The home screen: one thing to do next, three doors, and the rest quiet."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import ClassVar

from companion.components.faults import BadBoard
from companion.components.tables import BOARDS, shipped
from companion.engine.facts import Refusal
from companion.saves.history import Cover
from companion.ui import screens, titles
from companion.ui.home.site_code import SiteCode, can_be_shared
from companion.ui.kit.blocks import Block, Blocks, Emblem, Heading, Illustrated, Keys, Note, Paragraph, Section
from companion.ui.kit.keys import Action, Key, Thumbnail
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import joined
from companion.ui.shell import SCANNED, Screen
from companion.ui.table_keys import table_keys
from companion.words import nouns, refusals
from companion.words.language import t


def _picture(cover: Cover) -> Thumbnail | Emblem:
    """Gives the game's map. A save whose board cannot be read must not take the home screen with it."""
    with suppress(Refusal, BadBoard):
        if thumbnail := titles.thumbnail(cover):
            return thumbnail
    return Emblem("dices")


class Home(Screen):
    """The first screen. It reads only the covers of saved games, since replaying one would hold up the start."""

    kind: ClassVar[PageKind] = "front"

    def heading(self) -> str:
        return t("Home")

    def back_key(self) -> None:
        return None

    def help(self) -> None:
        self.app.open(screens.RulesSheet())

    def keyless_door(self, door: str) -> Action | None:
        return self.opener(screens.TakePosition) if door == SCANNED else None

    def _latest(self) -> tuple[str, Cover] | None:
        """Gives the game to continue, with its key."""
        with suppress(Refusal):
            if (key := self.app.sitting.latest()) and (cover := self.app.folder.cover(key)):
                return key, cover
        return None

    def _again_key(self, shown: tuple[str, Cover] | None) -> Key | None:
        """Gives the key for the table's last real game. It names the players, unless that is the `shown` game."""
        if not self.app.keeps_score:
            return None
        last = shown if shown and shown[1].options.counts else self.app.sitting.last_real_game()
        if last is None:
            return None
        key, cover = last
        return Key(
            "again",
            t("Same table again"),
            lambda: self.app.open(screens.SameTable(key, cover)),
            "a",
            primary=last is shown and bool(cover.summary.winners),
            tone="lesser",
            detail="" if last is shown else nouns.listed(pawn.name for pawn in titles.pawns(cover)),
        )

    def _table_name(self) -> str:
        """Gives the table's name, if there are others to tell it from."""
        sitting = self.app.sitting
        return titles.table_name(table) if sitting.is_one_of_several and (table := sitting.table) else ""

    def _game(self, key: str, cover: Cover) -> Block:
        again = self._again_key((key, cover))
        label = t("See the result") if cover.summary.winners else t("Continue")
        is_next = not (again and again.primary)
        resume = Key("continue", label, partial(self.app.resume, key), "o", primary=is_next, tone="lesser")
        title, name, progress = titles.title(cover), titles.game_name(cover), titles.progress(cover)
        kind = (self._table_name() or t("Your game")) if cover.options.counts else t("Practice game")
        return Illustrated(
            [_picture(cover)],
            [
                Heading(title or name, f"{name} · {progress}" if title else progress, kind),
                Paragraph(joined(titles.pawns(cover)), "lead"),
                Keys([resume, *filter(None, [again])] if is_next else [again, resume]),
            ],
        )

    def _welcome(self) -> Block:
        blocks: Blocks
        if self.app.keeps_score:
            new = Key("new", t("New game"), lambda: self.app.open(screens.NewGame()), "n", primary=True)
            blocks = [
                Heading(t("Ready to play?"), label=self._table_name() or t("Welcome")),
                Paragraph(t("Choose your board, name the players and lay the table out.")),
                Keys([new, *filter(None, [self._again_key(None)])]),
            ]
        else:
            blocks = [Heading(t("No game is on the table"), t("Games are started on the table's own screen."))]
        return Illustrated([Thumbnail(shipped(BOARDS[0]).board)], blocks)

    def _doors(self, *, has_game: bool) -> Iterator[Key]:
        app = self.app
        if app.seat.role == "watcher":
            about = t("Watch another game")
            yield Key(
                "tables", t("Choose a table"), lambda: app.open(screens.Tables()), "g", icon="users", detail=about
            )
        elif app.keeps_score and has_game:
            about = t("Track a table, or join one in mid-game")
            yield Key("new", t("New game"), lambda: app.open(screens.NewGame()), "n", icon="dices", detail=about)
        elif app.keeps_score:
            about = t("Try it against computers, with no box")
            yield Key(
                "practice", t("Practice game"), lambda: screens.start_practice(app), "p", icon="bot", detail=about
            )
        yield Key(
            "calculator",
            t("Calculator"),
            lambda: app.open(screens.PocketCalculator()),
            "c",
            icon="calculator",
            detail=t("Cities, fuel and bids, with no game tracked"),
        )
        yield Key(
            "tutorial",
            t("Learn"),
            lambda: app.open(screens.Lessons()),
            "t",
            icon="graduation-cap",
            detail=t("Tutorial, practice game and rules") if app.keeps_score else t("Tutorial and rules"),
        )

    def _quiet_keys(self) -> Iterator[Key]:
        app = self.app
        if app.keeps_score and app.sitting.is_one_of_several:
            yield Key("tables", t("Choose a table"), lambda: app.open(screens.Tables()), "l", icon="users")
        if app.keeps_score:
            yield Key("games", t("Saved games"), lambda: app.open(screens.Games()), "g", icon="history")
            yield Key("box", t("Your own box"), lambda: app.open(screens.Boards()), "b", icon="package")
        if can_be_shared(app.site):
            yield Key("share-app", t("Share the app"), self.opener(SiteCode), "h", icon="smartphone")
        yield Key("settings", t("Settings"), lambda: app.open(screens.SettingsSheet()), "s", icon="settings")
        if app.can("quit"):
            yield Key("quit", t("Quit"), app.leave, "q", icon="log-out")

    def _warnings(self) -> Iterator[Note]:
        if self.app.seat.role == "player" and not self.app.folder.games():
            yield Note(refusals.refusal(Refusal("save.missing", "deleted")), "bad")
        if self.app.may_lose_games:
            text = t(
                "This browser may clear your games. Add the app to your home screen, and back up under Saved games."
            )
            yield Note(text, "accent")

    def body(self) -> Blocks:
        latest, sitting = self._latest(), self.app.sitting
        has_to_choose = sitting.is_one_of_several and sitting.table is None and self.app.seat.role != "player"
        title = Heading(t("Power Grid companion"), t("You move the pieces. It does the sums."))
        return [
            Illustrated([Emblem("zap", "brand")], [title]),
            *self._warnings(),
            Section(t("Which table is this screen at?"), [Keys(table_keys(self.app, self.app.go_to_table), "list")])
            if has_to_choose
            else Section("", [self._game(*latest) if latest else self._welcome()]),
            Keys(list(self._doors(has_game=has_to_choose or latest is not None)), "doors"),
            Keys(list(self._quiet_keys()), "quiet"),
            Paragraph(t("Unofficial. You need the real game to play at a table."), "aside"),
        ]
