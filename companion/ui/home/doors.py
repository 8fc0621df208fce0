"""Where the home screen leads. It imports this at the first tap, which keeps the start quick."""

from collections.abc import Callable

from companion.ui.box.boards import Boards
from companion.ui.home.games import Games
from companion.ui.home.settings import SettingsSheet
from companion.ui.kit.sheet import Sheet
from companion.ui.learn.tutorial import Lessons
from companion.ui.setup.game import GameStep
from companion.ui.sums.card import QuickCard

DOORS: dict[str, Callable[[], Sheet]] = {
    "new": GameStep,
    "games": Games,
    "dispute": lambda: GameStep(mid_game=True),
    "box": Boards,
    "card": QuickCard,
    "tutorial": Lessons,
    "settings": SettingsSheet,
}
