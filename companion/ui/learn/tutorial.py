"""The tutorial: short lessons on the real table screen."""

from collections.abc import Iterable
from functools import partial

from companion.engine.facts import Chore
from companion.engine.moves import Move
from companion.record.entries import play_lines
from companion.record.options import Options
from companion.record.writing import write_entry
from companion.scorekeeper.view import View
from companion.ui.desks.desk import Desk
from companion.ui.kit.drafting import Data
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.learn.practice import start_practice
from companion.ui.shell import Screen
from companion.ui.table.view import TableView
from companion.words.language import t
from companion.words.lessons import LESSONS


class Lessons(Screen):
    def heading(self) -> str:
        return t("Tutorial")

    def paint(self, page: Page) -> None:
        done = self.app.settings.lessons
        page.say(
            t(
                "You buy plants, fuel them, and connect cities to power. These short lessons need no box, and the last is a whole round."
            )
        )
        page.gap()
        keys = (
            Key(
                f"lesson:{each.key}",
                f"{at + 1}. {t(each.title)}",
                self.opener(LessonView, at),
                on=each.key in done,
            )
            for at, each in enumerate(LESSONS)
        )
        page.keys(keys, 3)

    def actions(self) -> Iterable[Key]:
        left = [at for at, each in enumerate(LESSONS) if each.key not in self.app.settings.lessons]
        if left:
            yield Key("next", t("Start"), self.opener(LessonView, left[0]), primary=True)
        elif self.app.keeps_score:
            yield Key("practice", t("Practice game"), partial(start_practice, self.app), primary=True)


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

    def prompt(self) -> str:
        return f"{self.at + 1}/{len(LESSONS)} {t(self.lesson.title)} · {t('You are {player}.', player=self.game.setup.players[0])}"

    def jobs(self) -> list[Chore]:
        return [job for entry in self.game.entries[self.told :] for job in entry.chores]

    def _paint_task(self, page: Page) -> None:
        if self.solved:
            page.say(f"✓ {t(self.lesson.moral)}", "bold good")
        else:
            page.say(t(self.tasks[0].text), "bold")

    def header(self, frame: Frame) -> None:
        """On a phone, the task must not lie below the controls."""
        super().header(frame)
        self._task_is_on_top = self.is_compact and not frame.look.is_short
        if self._task_is_on_top:
            self._paint_task(page := frame.page(frame.width - 2, "key2"))
            frame.top(page)

    def paint_news(self, page: Page) -> None:
        if not self._task_is_on_top:
            self._paint_task(page)
        super().paint_news(page)

    def new_desk(self, name: str) -> Desk:
        return Desk(self, name) if self.solved else super().new_desk(name)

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

    def actions(self) -> Iterable[Key]:
        yield self.map_key()
        if self.solved:
            yield Key("next", t("Next"), self._next, primary=True)
