"""One fuel's row on a market: the next token's price first, and then the track."""

from companion.engine.fuel_market import prices, slot_prices
from companion.engine.position import Position, track_id
from companion.engine.rule import TokenTrack
from companion.ui import art, pieces
from companion.ui.kit import svg
from companion.ui.kit.canvas import Region
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, width
from companion.words import guesses, nouns
from companion.words.language import t

NAMED = 44
"""Columns. A row that has them gives the fuel's name beside its token."""


def track_height(page: Page) -> int:
    return 2 if page.look.aspect else 1


def paint_token_track(page: Page, track: TokenTrack) -> None:
    """Paints a track that a rule keeps, such as Australia's export market."""
    region = Region(0, page.y, page.width, track_height(page))
    if track.filled:
        page.put(0, page.y, pieces.track(track.prices, track.filled, track.fuel, page.width))
    if page.look.aspect:
        drawing = art.track(track.prices, track.filled, 0, track.fuel, 0, *page.look.units(region))
        page.picture(
            region, drawing, t("{count} of {slots} slots are filled", count=track.filled, slots=len(track.prices))
        )
    page.y = region.bottom


def paint_track(
    page: Page, left: int, across: int, position: Position, market: str, fuel: str, marked: int = 0
) -> None:
    """At the page's current row. The `marked` cheapest tokens are those to add or to take."""
    region = Region(left, page.y, across, track_height(page))
    rules = position.rules
    names: dict[str, str] = {
        kind: nouns.fuel_kind(rules, kind) if across >= NAMED else "" for kind in rules.figures.fuels
    }
    room, is_known = max(map(width, names.values())), position.knows_track(market, fuel)
    price = next((f"€{each}" for each in prices(position, market, fuel)[:1]), "–") if is_known else "?"
    price += guesses.mark(position, track_id(market, fuel)) if is_known else ""
    slots, filled, head = slot_prices(position, market, fuel), position.fuel[market].of(fuel), room + 7
    page.put(left, page.y, [Span(pieces.TOKENS[fuel], f"line {fuel}"), f" {names[fuel]}"])
    page.put(left + head - 1 - width(price), page.y, price, "bold accent")
    if is_known:
        page.put(left + head, page.y, pieces.track(slots, filled, fuel, across - head, marked))
    if page.look.aspect:
        length, down = page.look.units(region)
        start = svg.CELL * head
        drawing = art.token(fuel, 8, down / 2, 15) + svg.line(20, down / 2, names[fuel], 15)
        drawing += svg.line(start - 5 - svg.length(price, 24), down / 2, price, 24, "bold accent")
        drawing += art.track(slots, filled, marked, fuel, start, length - start, down) if is_known else ""
        kind = nouns.fuel_kind(rules, fuel)
        page.picture(
            region,
            drawing,
            t("{count} {kind} from {price} up", count=filled if is_known else "?", kind=kind, price=price),
        )
