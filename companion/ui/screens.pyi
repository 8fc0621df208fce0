# The one list of routes between the packages of screens. `screens.py` reads it when the app runs.

from companion.ui.box.boards import Boards as Boards
from companion.ui.box.links import LinksSheet as LinksSheet
from companion.ui.group.games import Games as Games
from companion.ui.group.statistics import Statistics as Statistics
from companion.ui.group.tables import MoveGame as MoveGame
from companion.ui.group.tables import Tables as Tables
from companion.ui.group.tables import WhichTable as WhichTable
from companion.ui.home.home import Home as Home
from companion.ui.home.settings import SettingsSheet as SettingsSheet
from companion.ui.learn.opening_cards import OpeningCards as OpeningCards
from companion.ui.learn.practice import start_practice as start_practice
from companion.ui.learn.rules import RulesSheet as RulesSheet
from companion.ui.learn.tutorial import Lessons as Lessons
from companion.ui.play.choice import game_screen as game_screen
from companion.ui.play.menu import GameMenu as GameMenu
from companion.ui.play.phones import Phones as Phones
from companion.ui.play.position_code import PositionCode as PositionCode
from companion.ui.pocket.calculator import PocketCalculator as PocketCalculator
from companion.ui.pocket.taking import TakePosition as TakePosition
from companion.ui.referee.amend import amend_entry as amend_entry
from companion.ui.referee.correct import CorrectTable as CorrectTable
from companion.ui.referee.hub import RefereeHub as RefereeHub
from companion.ui.referee.timeline import Timeline as Timeline
from companion.ui.setup.boards import BoardPicker as BoardPicker
from companion.ui.setup.checklist import ChecklistStep as ChecklistStep
from companion.ui.setup.game import NewGame as NewGame
from companion.ui.setup.game import SameTable as SameTable
from companion.ui.setup.game import track_fully as track_fully
from companion.ui.setup.regions import regions_step as regions_step
from companion.ui.sums.charts import ChartSheet as ChartSheet
from companion.ui.sums.review import open_review as open_review
from companion.ui.sums.sums import Sums as Sums

def import_all() -> None: ...
