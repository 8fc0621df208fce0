"""Which desk answers which kind of turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.ui.desks import auction, building, cards, draw, erecting, fuel, power, result, scrap, staffing
from companion.ui.desks.desk import Desk

if TYPE_CHECKING:
    from companion.ui.table.view import TableView

DESKS: dict[str, type[Desk]] = {
    "choose": auction.ChooseDesk,
    "bid": auction.BidDesk,
    "scrap": scrap.ScrapDesk,
    "draw": draw.DrawDesk,
    "buy": fuel.FuelDesk,
    "build": building.BuildDesk,
    "place": building.PlaceDesk,
    "run": power.RunDesk,
    "describe": cards.DescribeDesk,
    "marker": cards.MarkerDesk,
    "erect": erecting.ErectDesk,
    "arrange": staffing.ArrangeDesk,
    "collect": staffing.CollectDesk,
}


def desk_for(view: TableView) -> Desk:
    due = view.position.due
    return DESKS[due.kind](view) if due else result.ResultDesk(view)
