"""What a forecast says beside its figures."""

from collections.abc import Sequence

from companion.advice.forecast import Sale, WithPlant
from companion.words import nouns
from companion.words.language import t


def sales_line(sales: Sequence[Sale]) -> str:
    """Says which plants a forecast in an auction takes to be bought."""
    if not sales:
        return t("These figures suppose that no more plants are bought in this round.")
    listed = nouns.listed(
        t("plant {plant} to {player} for {amount}", plant=each.plant, player=each.player, amount=each.price)
        for each in sales
    )
    return t("These figures suppose no sales but these: {sales}.", sales=listed)


def with_plant_line(name: str, best: WithPlant) -> str:
    return t(
        "With plant {plant} for {amount}, {player} can reach {powered} powered and {money} Elektro.",
        plant=best.plant,
        amount=best.price,
        player=name,
        powered=best.powered,
        money=best.money,
    )
