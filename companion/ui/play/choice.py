"""Which screen a saved game opens on."""

from companion.light.tally import Tally
from companion.saves.saved_game import SavedGame
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.seats import Seat
from companion.ui.play.light import LightTable
from companion.ui.play.play import Play
from companion.ui.shell import Screen


def game_screen(saved: SavedGame, seat: Seat) -> Screen:
    keeper = Scorekeeper(saved, seat)
    return LightTable(keeper) if isinstance(keeper.view().position, Tally) else Play(keeper)
