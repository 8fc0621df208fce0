"""The tasks that the rules do by themselves, and the names by which one asks whether a task is still to come."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from companion.engine.table import Table, Task

TaskName = Literal["draw", "step2-market-changed", "close-building", "ask-runners", "scoring", "next-phase"]


@dataclass(frozen=True, slots=True)
class NamedTask:
    name: TaskName
    run: Task

    def __call__(self, table: Table) -> None:
        self.run(table)


def named_task(name: TaskName) -> Callable[[Task], NamedTask]:
    """Returns a decorator that gives a task this name."""
    return partial(NamedTask, name)


def name_of(task: Task) -> TaskName | None:
    return task.name if isinstance(task, NamedTask) else None


def is_planned(name: TaskName, agenda: Iterable[Task]) -> bool:
    """Whether the agenda holds a task of this name."""
    return name in map(name_of, agenda)
