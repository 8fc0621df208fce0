"""A payment's sum, as a table."""

from collections.abc import Mapping, Sequence

from companion.engine.building import Quote
from companion.engine.facts import Chore
from companion.engine.position import Position
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Fold, Item, Items
from companion.ui.kit.text import Span, Text, Token
from companion.words import chores, guesses, nouns
from companion.words.language import t


def _total(position: Position, payer: str) -> Text:
    """Gives the name of a sum's last row, with the payer's money if that is known."""
    player = position.players.get(payer)
    if player is None or "money" in player.unknown:
        return t("Total")
    money = f"{player.money}{guesses.mark(position, f'money:{payer}')}"
    return [f"{t('Total')} ", Span(t("of {money} in hand", money=money), "muted")]


def _place(priced: Quote, kind: str) -> Text:
    name = priced.city if kind == "house" else f"{priced.city} {nouns.noun(kind)}"
    origin = t("from {city}", city=priced.path[0]) if len(priced.path) > 1 else ""
    remark = t("starts the second network") if priced.anew else origin
    return [name.strip() or nouns.noun(kind), Span(f" {remark}", "muted")]


def building_sum(position: Position, payer: str, quotes: Sequence[Quote], kinds: Sequence[str] = ()) -> Blocks:
    """Gives a row for each house. Where a house takes more than one link, a fold has each link's cost."""
    built = list(zip(quotes, kinds or ["house"] * len(quotes), strict=True))
    rows: list[list[Cell]] = [
        [_place(each, kind), str(each.house), str(each.links), Span(str(each.cost), "strong")] for each, kind in built
    ]
    piece = nouns.noun("house").capitalize() if set(kinds) <= {"house"} else t("Piece")
    columns = [Column(t("City")), *(Column(title, "number") for title in (piece, t("Links"), t("Price")))]
    total = [_total(position, payer), "", "", str(sum(each.cost for each in quotes))]
    links = Items([Item(chores.quote(position, each, kind), "route") for each, kind in built])
    has_detours = any(len(each.path) > 2 for each in quotes)
    return [DataTable(columns, rows, total), Fold("links", t("Link by link"), [links]) if has_detours else None]


def _fuel_sum(position: Position, payer: str, tokens: Mapping[str, Sequence[int]]) -> DataTable:
    rows: list[list[Cell]] = [
        [
            [Token(kind, len(paid)), f" {nouns.fuel_kind(position.rules, kind)}"],
            " + ".join(map(str, paid)),
            Span(str(sum(paid)), "strong"),
        ]
        for kind, paid in tokens.items()
    ]
    columns = [Column(t("Fuel")), Column(t("Each token")), Column(t("Price"), "number")]
    return DataTable(columns, rows, [_total(position, payer), "", str(sum(map(sum, tokens.values())))])


def chore_sum(position: Position, job: Chore) -> Blocks:
    """Gives the sum behind a payment for houses or fuel, and nothing for any other chore."""
    facts = job.facts
    if facts.get("quotes"):
        return building_sum(position, facts.get("player", ""), facts["quotes"], facts.get("kinds", ()))
    return [_fuel_sum(position, facts.get("player", ""), facts["tokens"])] if facts.get("tokens") else []
