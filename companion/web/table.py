"""The game's own blocks, as HTML: cards, tracks and the players."""

from functools import lru_cache
from itertools import groupby

from htpy import Element, b, div, em, li, small, span, table, tbody, td, th, thead, tr, ul
from markupsafe import Markup

from companion.ui.kit.game_blocks import Card, Cards, PlayerLine, Players, Track, Tracks
from companion.ui.kit.text import Pawn, Token, plain
from companion.web.keys import button_html
from companion.web.pieces import face_html, shape_html, text_html, together
from companion.words.language import t

MANY_CARDS = 10
"""So many are a deck, and stand in a grid."""


@lru_cache(maxsize=256)
def _card_item(number: str, mark: str, inside: Markup, note: str) -> Markup:
    return Markup(li(class_=[mark, note and "noted"], data_card=number)[inside, em(".badge")[note] if note else None])


def _card(card: Card) -> Markup:
    face = face_html(card.face, is_large=True)
    inside = button_html(card.key, "bare", card.key.spoken, face) if card.key else face
    return _card_item(card.face.number, card.mark, inside, card.note)


def cards_html(block: Cards, heading: Element) -> Element:
    title = heading(".title")[block.title] if block.title else None
    return div(".cards", style=f"--count:{len(block.cards)}")[
        title, ul(class_={"many": len(block.cards) >= MANY_CARDS})[together(map(_card, block.cards))]
    ]


@lru_cache(maxsize=512)
def _slot(kind: str, price: int, empty: int, marked: int, others: int, way: str) -> Markup:
    tokens = [Markup("<i></i>")] * empty + [shape_html(kind, way)] * marked + [shape_html(kind)] * others
    classes = ["slot", way if marked else "", "" if marked + others else "empty"]
    return Markup(span(class_=classes)[b[price], span[tokens]])


@lru_cache(maxsize=128)
def _track(track: Track) -> Markup:
    first, slots, way = len(track.prices) - (track.filled or 0), [], "add" if track.is_refill else "take"
    for price, run in groupby(range(len(track.prices)), track.prices.__getitem__):
        places = list(run)
        empty = sum(place < first for place in places)
        marked = sum(first <= place < first + track.marked for place in places)
        slots.append(_slot(track.kind, price, empty, marked, len(places) - empty - marked, way))
    return Markup(
        li[
            span(".track-name")[span[track.name], small[track.note] if track.note else None],
            em(".badge")[f"+{track.marked}"] if track.marked and track.is_refill else None,
            span(".slots", role="img", aria_label=track.says)[span(".unknown")["?"] if track.filled is None else slots],
        ]
    )


def tracks_html(block: Tracks, heading: Element) -> Element:
    classes = {"tracks": True, "refilled": any(track.marked and track.is_refill for track in block.tracks)}
    return div(class_=classes)[
        heading(".title")[block.title] if block.title else None, ul[together(map(_track, block.tracks))]
    ]


def _name(line: PlayerLine) -> Markup:
    pawn = text_html(line.pawn)
    return button_html(line.key, "bare", line.key.spoken, pawn) if line.key else pawn


def _figure(text: str) -> Element:
    return b(".figure")[text]


@lru_cache(maxsize=128)
def _row(
    state: str,
    name: Markup,
    figures: tuple[str, str, str],
    payout: str,
    cards: Markup,
    stock: Markup,
    returns: tuple[Token, ...],
    returns_says: str,
) -> Markup:
    money, cities, capacity = figures
    taken_back = em(".returns", role="img", aria_label=returns_says)["−", text_html(returns)] if returns else None
    return Markup(
        tr(class_=state or None, aria_current="true" if state == "due" else None)[
            th(scope="row")[name],
            td[_figure(money), [" ", em(".badge")[payout]] if payout else None],
            td[_figure(cities)],
            td[_figure(capacity)],
            td(".holdings")[div[span(".held")[cards], span(".stock")[span[stock], taken_back]]],
        ]
    )


def _full_row(line: PlayerLine) -> Markup:
    says = f"{t('Returns')} {plain(line.returns)}" if line.returns else ""
    figures = line.money, line.cities, line.capacity
    return _row(
        line.state, _name(line), figures, line.payout, text_html(line.cards), text_html(line.stock), line.returns, says
    )


@lru_cache(maxsize=128)
def _summary(pawn: Pawn, money: str, figures: str) -> Markup:
    return Markup(span(".summary")[text_html(pawn), " ", b[money and f"€{money}"], " ", small[figures]])


def _brief(line: PlayerLine) -> Element:
    figures = t("Cities {cities} · capacity {capacity}", cities=line.cities, capacity=line.capacity or "–")
    inside = _summary(line.pawn, line.money, figures)
    if line.key:
        inside = button_html(line.key, "bare", f"{line.key.spoken}, €{line.money}, {figures}", inside)
    return li(class_=line.state or None, aria_current="true" if line.state == "due" else None)[inside]


@lru_cache(maxsize=16)
def _heads(heads: tuple[str, ...]) -> Markup:
    return Markup(thead[tr[[th(scope="col")[head] for head in heads]]])


def players_html(block: Players) -> Element:
    if block.is_brief:
        return ul(".players.brief", data_count=len(block.lines), aria_label=block.order)[
            together(map(_brief, block.lines))
        ]
    heads = block.order, t("Money"), t("Cities"), t("Capacity"), block.holdings
    return table(".players", data_count=len(block.lines))[_heads(heads), tbody[together(map(_full_row, block.lines))]]
