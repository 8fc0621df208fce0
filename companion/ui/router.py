"""Which screen each route leads to. A screen is imported at its first use, which keeps the start quick."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

from companion.ui.kit.sheet import Sheet
from companion.ui.shell import Route

SCREENS: dict[Route, str] = {
    "home": "home.home:Home",
    "settings": "home.settings:SettingsSheet",
    "games": "group.games:Games",
    "statistics": "group.statistics:Statistics",
    "new": "setup.game:NewGame",
    "again": "setup.game:SameTable",
    "join": "setup.game:JoinGame",
    "track": "setup.game:track_fully",
    "board": "setup.boards:BoardPicker",
    "regions": "setup.regions:regions_step",
    "checklist": "setup.checklist:ChecklistStep",
    "game": "play.choice:game_screen",
    "menu": "play.menu:GameMenu",
    "phones": "play.phones:Phones",
    "clock": "play.clock:ClockSheet",
    "sums": "sums.sums:Sums",
    "charts": "sums.charts:ChartSheet",
    "review": "sums.review:ReviewSheet",
    "card": "learn.card:QuickCard",
    "rules": "learn.rules:RulesSheet",
    "tutorial": "learn.tutorial:Lessons",
    "practice": "learn.practice:start_practice",
    "referee": "referee.hub:RefereeHub",
    "timeline": "referee.timeline:Timeline",
    "amend": "referee.amend:amend_entry",
    "correct": "referee.correct:CorrectTable",
    "box": "box.boards:Boards",
    "links": "box.links:LinksSheet",
}


def screen_for(route: Route) -> Callable[..., Sheet]:
    module, _, name = SCREENS[route].partition(":")
    return cast("Callable[..., Sheet]", getattr(import_module(f"companion.ui.{module}"), name))
