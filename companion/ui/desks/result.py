"""The end: the ranking, and the tie-break that decided it."""

from companion.engine.ending import decider
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.page import Key, Page
from companion.ui.sums.charts import ChartSheet
from companion.words.language import later, t

DECIDED = {
    "powered": later("Decided by the most cities powered."),
    "money": later("Tied on cities powered; decided by money."),
    "cities": later("Tied on cities powered and on money; decided by cities."),
    "shared": later("No tie-break parts them, so the win is shared."),
}


class ResultDesk(Desk):
    def paint(self, page: Page) -> None:
        standings, setup = self.position.standings, self.position.rules.setup
        page.say(t(DECIDED[decider(standings)]), "bold")
        page.gap()
        rows = [
            [
                str(each.place),
                pieces.name_chip(setup, each.player, page.width - 19),
                str(each.powered),
                str(each.money),
                str(each.cities),
            ]
            for each in standings
        ]
        page.table(["", "", "ϟ", "€", "⌂"], rows)
        page.gap()
        page.label(f"ϟ {t('Cities powered')} · € {t('Money')} · ⌂ {t('Cities')}")

    def paint_confirm(self, page: Page) -> None:
        page.keys([Key("charts", t("Charts"), self.view.opener(ChartSheet, self.view.game), "c")])
