"""The end: the ranking, and the tie-break that decided it."""

from companion.components.text import N_
from companion.engine.catching_up import PLAY_ON
from companion.engine.ending import can_play_on, decider
from companion.engine.position import Position, Standing
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.page import Key, Page
from companion.ui.kit.text import Text
from companion.words.language import t

DECIDED = {
    "powered": N_("Decided by the most cities powered."),
    "money": N_("Tied on cities powered; decided by money."),
    "cities": N_("Tied on cities powered and on money; decided by cities."),
    "shared": N_("No tie-break parts them, so the win is shared."),
}


def paint_standings(page: Page, position: Position) -> None:
    def row(each: Standing) -> list[Text]:
        money = "?" if "money" in position.players[each.player].unknown else str(each.money)
        name = pieces.name_chip(position.rules.setup, each.player, min(24, page.width - 19))
        return [str(each.place), name, str(each.powered), money, str(each.cities)]

    page.say(t(DECIDED[decider(position.standings)]), "bold")
    page.gap()
    page.columns(["", "", "ϟ", "€", "⌂"], [row(each) for each in position.standings])
    page.gap()
    page.label(f"ϟ {t('Cities powered')} · € {t('Money')} · ⌂ {t('Cities')}")


class ResultDesk(Desk):
    def paint(self, page: Page) -> None:
        if self.position.standings:
            paint_standings(page, self.position)
        else:
            page.say(t("The result needs everyone's plants and fuel."), "bad")
            page.keys(filter(None, [self.host.correction_key(t("Enter them"))]))

    def paint_confirm(self, page: Page) -> None:
        app, view = self.host.app, self.host.view
        if can_play_on(self.position) and view.keeps_score:
            page.say(t("Nobody has enough cities to end the game any more."), "bad")
            page.keys([self.confirm(t("Play on"), PLAY_ON)])
        elif self.position.standings:
            review = app.link("review", view) if self.host.faces.has_review else None
            page.keys(
                [Key("charts", t("Charts"), app.link("charts", view), "c"), Key("review", t("Review"), review, "v")]
            )
