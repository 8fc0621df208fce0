"""The whole table at a glance: the players, the card market and the fuel or labour market."""

from __future__ import annotations

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from textual.geometry import Region

from companion.advice.fuel import capacity
from companion.components.fuel import FUELS
from companion.engine.position import Player, Position
from companion.outpost.colony import Colony
from companion.ui import pieces
from companion.ui.kit.page import NARROWEST, Page
from companion.ui.kit.text import Span, fit, joined, width, wrap
from companion.words import nouns
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.table.view import TableView

WIDE = 64


def _holdings(position: Position, name: str, player: Player, long: bool) -> tuple[list[Span], list[Span]]:
    """The cards, and what runs them."""
    if isinstance(position, Colony):
        tableau = position.tableaus[name]
        working = (*tableau.cards, *position.of_kind(player.plants, "technology"))
        cards = [pieces.card_chip(position, card, long=False) for card in working]
        cards += [Span(f"({card})", "muted") for card in player.plants if card not in working]
        slots = (
            f"{sign}{len(position.of_kind(tableau.cards, kind))}/{len(tableau.sites(kind))}"
            for kind, sign in (("plant", "ϟ"), ("shelter", "⌂"))
        )
        needed = sum(position.cards[card].workers for card in tableau.cards)
        return joined(cards), [
            Span(f"{' '.join(slots)} {pieces.WORKER}{tableau.housed}+{tableau.hired}/{needed}", "muted")
        ]
    stock = [Span(nouns.heap(player.fuel), "muted")] if long and any(player.fuel) else pieces.heap(player.fuel)
    cards = [Span("?")] if "plants" in player.unknown else pieces.card_chips(position, player.plants, long=long)
    return cards, [Span("?")] if "fuel" in player.unknown else stock


def _players(page: Page, view: TableView, tall: bool) -> None:
    position, setup = view.position, view.position.rules.setup
    wide = page.width >= WIDE
    heads = [t("Money"), t("Cities"), t("Capacity")] if wide else ["€", "⌂", "ϟ"]
    ends, x = [], 14 if wide else 11
    for head, least in zip(heads, (4, 2, 2), strict=True):
        ends.append(x := x + max(least, width(head)) + 1)
        page.put(x - width(head), page.y, head, "muted")
    page.put(0, page.y, t("Order"), "muted")
    if isinstance(position, Colony):
        page.say(t("ϟ⌂ slots, ● housed+hired/needed"), "muted", indent=x + 1 + wide)
        page.y -= 1
    page.y += 1
    rows = [(name, position.players[name]) for name in position.order]
    if position.trust:
        rows.insert(1, ("", position.trust))
    for place, (name, player) in enumerate(rows, 1):
        cards, running = _holdings(position, name, player, wide)
        room = page.width - x - 1 - wide
        tail = [*wrap(cards, room), *wrap(running, room)] if tall else wrap([*cards, Span(" "), *running], room)
        region = Region(0, page.y, page.width, len(tail) + tall)
        y = page.y + tall
        if tall or place % 2:
            page.fill(Region(0, y, page.width, len(tail)), "panel")
        if tall:
            page.put(0, page.y, "▄" * page.width, "line panel")
            built = round((x - 2) * min(1, len(player.cities) / position.rules.end_cities))
            page.put(2, y + 1, [Span("━" * built, "line accent"), Span("─" * (x - 2 - built), "line faint")])
        is_due = position.due and name in position.due.players
        page.put(0, y, "▶" if is_due else "·" if position.waiting and name not in position.waiting else " ", "accent")
        page.put(1, y, str(place), "muted")
        if name:
            mark = pieces.house(setup, name)
            label = name if name.upper().startswith(mark.text) else f"{mark.text}·{name}"
            page.put(2, y, f" {fit(label, 11 if wide else 8)} ", mark.ink)
            figures = [view.money(name), str(len(player.cities)), str(capacity(position, name))]
        else:
            page.put(2, y, f" {t('Trust')} ", f"bold on {pieces.trust_colour(setup)}")
            figures = ["", str(len(player.cities)), ""]
        for end, figure in zip(ends, figures, strict=True):
            page.put(end - width(figure), y, figure, "bold")
        for at, line in enumerate(tail, y):
            page.put(x + 1 + wide, at, line)
        if name:
            page.tap(f"player:{name}", region, partial(view.ask_player, name))
        page.y = region.bottom


def _cards(page: Page, view: TableView) -> None:
    position = view.position
    offer, size = (
        position.rules.market.on_offer(position),
        max(NARROWEST if view.app.served else 5, min(9, (page.width + 1) // 8 - 1)),
    )
    across = max(1, (page.width + 1) // (size + 1))
    page.put(
        0,
        page.y,
        t("On offer") + (" ?" if "market" in position.unknown else "" if offer else f": {t('none')}"),
        "muted",
    )
    if len(offer) < min(across, len(position.market)):
        page.put(len(offer) * (size + 1), page.y, t("Future market"), "muted")
    page.y += 1
    for first in range(0, len(position.market), across):
        notes = False
        for at, card in enumerate(position.market[first : first + across]):
            region = Region(at * (size + 1), page.y, size, 3)
            pieces.paint_card(page, region, position, card, lit=card in offer)
            page.tap(f"card:{card}", region, partial(view.ask_card, card))
            if (minimum := position.rules.market.minimum_bid(position, card)) < card:
                page.put(region.x, region.bottom, f"▼{minimum}", "bold good")
                notes = True
        page.y += 3 + notes
    if position.rules.market.announces_draws and (coming := position.deck.certain_cards()):
        chips = pieces.card_chips(position, coming[: page.width // 4 - 3], long=False)
        page.say([Span(f"{t('Coming')} ", "muted"), *chips])


def _track(prices: tuple[int, ...], filled: int, colour: str, room: int) -> list[Span]:
    """The slots by price, with a token in each full one. A narrow track starts at the cheapest token."""
    first = len(prices) - filled
    groups = [
        (price, [at >= first for at, _ in run]) for price, run in groupby(enumerate(prices), lambda slot: slot[1])
    ]
    sign = pieces.TOKENS.get(colour, pieces.WORKER)

    def slots(price: int, full: list[bool]) -> list[Span]:
        return [
            Span(f" {price}", "muted"),
            Span("·" * full.count(False), "line faint"),
            Span(sign * sum(full), f"on {colour}"),
        ]

    whole = [span for price, full in groups for span in slots(price, full)]
    if width(whole) <= room:
        return whole
    shown: list[Span] = []
    for price, full in groups:
        if any(full):
            if width(more := [*shown, *slots(price, [True] * sum(full))]) >= room:
                return [*shown, Span("…", "muted")]
            shown = more
    return shown or [Span(f" {t('sold out')}", "bad")]


def _fuel(page: Page, position: Position, airy: bool) -> None:
    markets, supply = position.rules.figures.board.fuel, position.supply()
    names = [nouns.noun(fuel) if page.width >= WIDE and len(markets) == 1 else pieces.TOKENS[fuel] for fuel in FUELS]
    left = max(map(width, names)) + 1
    room = (page.width - left - 3) // len(markets)
    for at, market in enumerate(markets):
        page.put(left + 1 + at * room if len(markets) > 1 else 0, page.y, nouns.noun(market), "muted")
    page.put(page.width - width(t("Supply")), page.y, t("Supply"), "muted")
    for fuel, name, spare in zip(FUELS, names, supply, strict=True):
        page.y += 1
        page.put(0, page.y, name)
        for at, (market, tracks) in enumerate(markets.items()):
            if market in position.unknown or fuel not in tracks:
                page.put(left + 1 + at * room, page.y, "?" if fuel in tracks else "–", "muted")
            else:
                page.put(
                    left + at * room, page.y, _track(tracks[fuel].prices, position.fuel[market].of(fuel), fuel, room)
                )
        page.put(page.width - 2, page.y, " ?" if position.unknown & set(markets) else f"{spare:2}", "muted")
        page.y += airy and fuel != FUELS[-1]
    page.y += 1


def _labour(page: Page, position: Colony) -> None:
    page.label(f"{t('Labour market')} · {len(position.labour)}")
    page.say(_track(position.box.labour, len(position.labour), "shelter", 3 * page.width))


def paint_overview(page: Page, view: TableView, spacing: int) -> None:
    """`spacing` runs from 0, the tightest, to 3."""
    position = view.position
    setup = position.rules.setup
    house_rules = (
        f" · {t('House rules: {rules}', rules=nouns.house_rules(setup.house_rules))}"
        if setup.house_rules.chosen()
        else ""
    )
    page.say(nouns.game_name(setup) + house_rules, "bold")
    _players(page, view, tall=spacing > 1 or view.app.served)
    page.y += spacing > 0
    _cards(page, view)
    page.y += spacing > 0
    if isinstance(position, Colony):
        _labour(page, position)
    else:
        _fuel(page, position, airy=spacing > 2)
