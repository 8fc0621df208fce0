"""Which screen a saved game opens on."""

from companion.light.tally import Tally
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.play.light import LightTable
from companion.ui.play.play import Play
from companion.ui.shell import Screen


def game_screen(keeper: Scorekeeper) -> Screen:
    return LightTable(keeper) if isinstance(keeper.view().position, Tally) else Play(keeper)
