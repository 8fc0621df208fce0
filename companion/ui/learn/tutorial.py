"""The ways to learn the game, and the tutorial's short lessons on the real table screen."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import ClassVar

from companion.engine.facts import Chore
from companion.engine.moves import Draw, Move
from companion.record.entries import play_lines
from companion.record.options import Options
from companion.record.writing import write_entry
from companion.scorekeeper.view import View
from companion.ui import screens
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Beside, Blocks, Heading, Item, Items, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Data
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, PageKind, Workspace
from companion.ui.kit.text import Text
from companion.ui.learn.practice import start_practice
from companion.ui.shell import Screen
from companion.ui.table.view import TableView
from companion.words import chores, nouns, recap
from companion.words.language import t
from companion.words.lessons import LESSONS


class Lessons(Screen):
    """The tutorial's lessons, and the doors to the practice game and the rules."""

    kind: ClassVar[PageKind] = "overview"

    def heading(self) -> str:
        return t("Learn")

    def _left(self) -> list[int]:
        return [at for at, each in enumerate(LESSONS) if each.key not in self.app.settings.lessons]

    def _lesson_key(self, at: int) -> Key:
        lesson, is_done = LESSONS[at], at not in self._left()
        label = f"{at + 1}. {t(lesson.title)}"
        name = t("{lesson}, done", lesson=label) if is_done else ""
        start = self.opener(LessonView, at)
        return Key(f"lesson:{lesson.key}", label, start, icon="circle-check" if is_done else "play", name=name)

    def _practice_key(self, *, primary: bool) -> Key:
        detail = "" if primary else t("You against two computer players, with a coach")
        start = partial(start_practice, self.app)
        return Key("practice", t("Practice game"), start, "p", icon="bot", detail=detail, primary=primary)

    def _doors(self) -> Iterable[Key]:
        app = self.app
        if app.keeps_score and self._left():
            yield self._practice_key(primary=False)
        detail = t("Ask a question, or read by topic")
        yield Key("rules", t("Rules"), lambda: app.open(screens.RulesSheet()), "r", icon="book-open", detail=detail)
        detail = t("Refill, income and setup for any board")
        yield Key(
            "calculator",
            t("Calculator"),
            lambda: app.open(screens.PocketCalculator()),
            "c",
            icon="calculator",
            detail=detail,
        )

    def body(self) -> Blocks:
        keys, half = [self._lesson_key(at) for at in range(len(LESSONS))], -(-len(LESSONS) // 2)
        about = t(
            "The aim is to power the most cities when the game ends. These short lessons need no box, and the last is a whole round."
        )
        lessons = Beside([Keys(keys[:half], "list"), Keys(keys[half:], "list")])
        return [Keys(list(self._doors()), "doors"), Section("", [Heading(t("Tutorial"), about), lessons])]

    def actions(self) -> Iterable[Key]:
        if left := self._left():
            label = t("Start lesson {number}", number=left[0] + 1)
            yield Key("next", label, self.opener(LessonView, left[0]), primary=True)
        elif self.app.keeps_score:
            yield self._practice_key(primary=True)


class LessonView(TableView):
    suggests = False

    def __init__(self, at: int) -> None:
        super().__init__()
        self.at, self.lesson, self.door = at, LESSONS[at], f"lesson:{LESSONS[at].key}"
        self.game, self.tasks = self.lesson.game(), list(self.lesson.tasks)
        self.told = len(self.game.entries)
        """The entries before the learner's latest move."""

    def save_draft(self) -> Data:
        lines = [write_entry(move) for move in self.game.moves]
        return super().save_draft() | {"lines": lines, "tasks": len(self.tasks), "told": self.told}

    def load_draft(self, data: Data) -> None:
        self.game, _ = play_lines(self.game.until(0), data["lines"])
        self.tasks, self.told = self.tasks[len(self.tasks) - data["tasks"] :], int(data["told"])
        super().load_draft(data)

    @property
    def solved(self) -> bool:
        return not self.tasks

    def sight(self, peeking: str) -> View:
        # Rivals bid for themselves, as computer players do.
        return View(self.game, Options(bots=dict.fromkeys(self.game.setup.players[1:], "easy")))

    def heading(self) -> str:
        return t("Lesson {number} of {count}", number=self.at + 1, count=len(LESSONS))

    def status(self) -> Text:
        return t("You are {player}.", player=self.game.setup.players[0])

    def prompt(self) -> str:
        return t(self.lesson.moral if self.solved else self.tasks[0].text)

    def band(self) -> Band:
        """Gives the task in the band, which is in view however far a phone has scrolled."""
        setup = self.game.setup
        if self.solved:
            return Band(t("Well done"), t(self.lesson.title), "green")
        return Band(t(self.lesson.title), self.prompt(), setup.colour(setup.players[0]))

    def jobs(self) -> list[Chore]:
        """Gives only the headline chores, since nobody moves real pieces in a lesson."""
        return [job for entry in self.game.entries[self.told :] for job in entry.chores if job.kind.style == "headline"]

    def _happened(self) -> Iterator[str]:
        """Tells in order of the learner's latest move, and of all that has followed."""
        entries = self.game.entries[self.told :]
        for line, run in groupby(
            entries, lambda each: chores.entry(each) if isinstance(each.move, Draw) else recap.done(each)
        ):
            made = list(run)
            yield from [line] if line else filter(None, [recap.spoken(made), *recap.sales(made)])
        yield from chores.done(self.position, [job for entry in entries for job in entry.chores])

    def _just_now(self) -> Section | None:
        moments = [Note(chores.chore(self.position, job), "news") for job in self.jobs()]
        items = [Item(line, "check", is_past=True) for line in self._happened()]
        blocks: Blocks = [*moments, Items(items) if items else None]
        return Section(t("Just now"), blocks, is_bare=True) if moments or items else None

    def announcement(self) -> str:
        return ". ".join([*self._happened(), super().announcement()])

    def news(self) -> Blocks:
        if self.solved:
            return [Paragraph(self.prompt(), "lead"), self._just_now()]
        instruction = self.desk.instruction()
        about = t(self.lesson.about) if len(self.tasks) == len(self.lesson.tasks) else ""
        return [
            Paragraph(about) if about else None,
            self._just_now(),
            Paragraph(instruction, "aside") if instruction else None,
        ]

    def new_desk(self, name: str) -> Desk:
        return Desk(self, name) if self.solved else super().new_desk(name)

    def tap_card(self, card: int) -> None:
        """Says why a plant of the future market cannot be chosen, where the table screen would tell its story."""
        due = self.position.due
        if self.solved or not due or due.kind != "choose" or card in due.options:
            super().tap_card(card)
            return
        text = t(
            "Plant {plant} is in the future market, so it cannot be bought yet. These are on offer: {plants}.",
            plant=card,
            plants=nouns.listed(due.options),
        )
        self.app.say(text, "accent")

    def submit(self, *moves: Move) -> None:
        game, task = self.game.play(*moves), self.tasks[0]
        self.app.hold()
        if not task.is_right(game.position):
            self.app.say(f"{t('Legal, but not what was asked.')} {t(task.hint)}", "accent")
            return
        self.forget_desk(self.mover)
        self.told, self.game, self.tasks = len(self.game.entries), task.answered(game), self.tasks[1:]
        if self.solved:
            self.app.change_settings(lessons=tuple(dict.fromkeys((*self.app.settings.lessons, self.lesson.key))))

    def _next(self) -> None:
        self.app.back()
        if self.at + 1 < len(LESSONS):
            self.app.open(LessonView(self.at + 1))

    def body(self) -> Workspace:
        workspace = super().body()
        if self.solved:
            workspace.confirmation = [Keys([Key("next", t("Next"), self._next, primary=True)])]
        return workspace
