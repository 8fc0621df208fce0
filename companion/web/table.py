"""The game's own blocks, as HTML: cards, tracks and the players."""

from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from companion.ui.kit.game_blocks import Card, Cards, MarketTrack, PlayerLine, Players, Tracks
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Icon, Token, plain
from companion.web.keys import button_html
from companion.web.pieces import face_html, text_html, tokens_html
from companion.web.tags import Tag, tag
from companion.words.language import t

MANY_CARDS = 10
"""So many are a deck, and stand in a grid."""
_BADGE, _FIGURE = tag("em", "badge"), tag("b", "figure")


def _card(card: Card) -> Markup:
    face = face_html(card.face, is_large=True)
    return tag("li", card.is_new and "new", card.is_idle and "idle", card.note and "noted", data_card=card.face.number)(
        button_html(card.key, "bare", card.key.spoken, face) if card.key else face, card.note and _BADGE(card.note)
    )


def cards_html(block: Cards, title: Tag) -> Markup:
    return tag("div", "cards", style=f"--count:{len(block.cards)}")(
        block.title and title(block.title),
        tag("ul", len(block.cards) >= MANY_CARDS and "many")(*map(_card, block.cards)),
    )


@lru_cache(maxsize=512)
def _slot(kind: str, price: int, gaps: int, count: int, marked: int, way: str) -> Markup:
    slot = tag("span", "slot", way if marked else "", "" if count else "empty")
    return slot(str(price), tokens_html(kind, count, marked=marked, gaps=gaps))


@lru_cache(maxsize=128)
def _track(track: MarketTrack) -> Markup:
    first, slots, way = len(track.prices) - (track.filled or 0), [], "add" if track.is_refill else "take"
    for price, run in groupby(range(len(track.prices)), track.prices.__getitem__):
        places = list(run)
        gaps = sum(place < first for place in places)
        marked = sum(first <= place < first + track.marked for place in places)
        slots.append(_slot(track.kind, price, gaps, len(places) - gaps, marked, way))
    shown = [tag("span", "unknown")("?")] if track.filled is None else slots
    return tag("li")(
        tag("span", "track-name")(tag("span")(track.name), track.note and tag("small")(track.note)),
        _BADGE(f"+{track.marked}") if track.marked and track.is_refill else None,
        tag("span", "slots", role="img", aria_label=track.says)(*shown),
    )


def tracks_html(block: Tracks, title: Tag) -> Markup:
    is_refilled = any(track.marked and track.is_refill for track in block.tracks)
    return tag("div", "tracks", is_refilled and "refilled")(
        block.title and title(block.title), tag("ul")(*map(_track, block.tracks))
    )


def _player(line: PlayerLine) -> Markup:
    pawn = text_html(line.pawn)
    return tag("span", "computer")(pawn, text_html(Icon("bot", t("Computer")))) if line.is_computer else pawn


def _spoken(line: PlayerLine, key: Key) -> str:
    return f"{key.spoken}, {t('Computer')}" if line.is_computer else key.spoken


def _name(line: PlayerLine) -> Markup:
    return button_html(line.key, "bare", _spoken(line, line.key), _player(line)) if line.key else _player(line)


def _line(name: str, line: PlayerLine) -> Tag:
    return tag(name, line.state, data_player=line.pawn.letter, aria_current="true" if line.state == "due" else None)


@lru_cache(maxsize=128)
def _figures(money: str, payout: str, cities: str, capacity: str) -> tuple[Markup, ...]:
    cell = tag("td")
    return (
        cell(_FIGURE(money), payout and " ", payout and _BADGE(payout)),
        cell(_FIGURE(cities)),
        cell(_FIGURE(capacity)),
    )


@lru_cache(maxsize=128)
def _holdings(cards: Markup, stock: Markup, returns: tuple[Token, ...], says: str) -> Markup:
    taken_back = tag("em", "returns", role="img", aria_label=says)("−", text_html(returns)) if returns else None
    return tag("td", "holdings")(
        tag("div")(tag("span", "held")(cards), tag("span", "stock")(tag("span")(stock), taken_back))
    )


def _row(line: PlayerLine) -> Markup:
    says = f"{t('Returns')} {plain(line.returns)}" if line.returns else ""
    return _line("tr", line)(
        tag("th", scope="row")(_name(line)),
        *_figures(line.money, line.payout, line.cities, line.capacity),
        _holdings(text_html(line.cards), text_html(line.stock), line.returns, says),
    )


def _brief(line: PlayerLine) -> Markup:
    figures = t("Cities {cities} · capacity {capacity}", cities=line.cities, capacity=line.capacity or "–")
    inside = tag("span", "summary")(
        _player(line), " ", tag("b")(line.money and f"€{line.money}"), " ", tag("small")(figures)
    )
    if line.key:
        inside = button_html(line.key, "bare", f"{_spoken(line, line.key)}, €{line.money}, {figures}", inside)
    return _line("li", line)(inside)


def players_html(block: Players) -> Markup:
    count = len(block.lines)
    if block.is_brief:
        return tag("ul", "players brief", data_count=count, aria_label=block.order)(*map(_brief, block.lines))
    heads = block.order, t("Money"), t("Cities"), t("Capacity"), block.holdings
    return tag("table", "players", data_count=count)(
        tag("thead")(tag("tr")(*map(tag("th", scope="col"), heads))), tag("tbody")(*map(_row, block.lines))
    )
