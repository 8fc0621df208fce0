"""The screens that other packages lead to. Each is imported at its first use, which keeps the start quick.

`screens.pyi` names the same ones for mypy, which so checks the arguments of every route.
"""

from importlib import import_module

MODULES = {
    "BoardPicker": "setup.boards",
    "Boards": "box.boards",
    "ChartSheet": "sums.charts",
    "ChecklistStep": "setup.checklist",
    "CorrectTable": "referee.correct",
    "GameMenu": "play.menu",
    "Games": "group.games",
    "Home": "home.home",
    "Lessons": "learn.tutorial",
    "LinksSheet": "box.links",
    "MoveGame": "group.tables",
    "NewGame": "setup.game",
    "OpeningCards": "learn.opening_cards",
    "Phones": "play.phones",
    "PocketCalculator": "pocket.calculator",
    "PositionCode": "play.position_code",
    "RefereeHub": "referee.hub",
    "RulesSheet": "learn.rules",
    "SameTable": "setup.game",
    "SettingsSheet": "home.settings",
    "Statistics": "group.statistics",
    "Sums": "sums.sums",
    "Tables": "group.tables",
    "TakePosition": "pocket.taking",
    "Timeline": "referee.timeline",
    "WhichTable": "group.tables",
    "amend_entry": "referee.amend",
    "game_screen": "play.choice",
    "open_review": "sums.review",
    "regions_step": "setup.regions",
    "start_practice": "learn.practice",
    "track_fully": "setup.game",
}


def import_all() -> None:
    for name in MODULES:
        __getattr__(name)


def __getattr__(name: str) -> object:
    if name not in MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"companion.ui.{MODULES[name]}"), name)
