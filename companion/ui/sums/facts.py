"""The calculators that give no advice: the game's charts and the printed tables."""

from typing import ClassVar

from companion.components.text import N_
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.drafting import Drafted, Kinds
from companion.ui.sums.calculator import Calculator
from companion.ui.sums.charts import Charts
from companion.ui.table.printed import printed_tables


class ChartsCalculator(Calculator):
    title, icon = N_("Charts"), "chart-line"
    drafted: ClassVar[Kinds] = {"charts": Drafted}
    advises = is_personal = False

    def prepare(self) -> None:
        self.charts = Charts(self.view)

    def stage(self) -> Blocks:
        return self.charts.blocks()


class TablesCalculator(Calculator):
    title, icon = N_("Tables"), "layout-grid"
    advises = is_personal = False

    def stage(self) -> Blocks:
        return printed_tables(self.position.rules, self.position.step)
