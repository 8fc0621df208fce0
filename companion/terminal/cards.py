"""Large cards, as boxes."""

from functools import lru_cache

from companion.terminal.boxes import Canvas, CellBox, evenly, lines_box, side_by_side, stacked, text_box
from companion.terminal.keys import hint_of, target_of
from companion.terminal.lines import Letters, Line
from companion.terminal.pieces import intake, line_of, output, shape, stamp
from companion.ui.kit.colours import known_colour
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.text import Face

NARROWEST_CARD, WIDEST_CARD = 5, 11


def _takes(face: Face, width: int) -> Line:
    """Gives the tokens that a card takes, one by one if they are few and of one kind."""
    if len(face.takes) != 1 or not 0 < face.count <= 3:
        return intake(face)
    token, gap = shape(face.takes[0]), " " if width > 6 else ""
    return (token._replace(text=gap.join(token.text * face.count)),)


@lru_cache(maxsize=256)
def _card(
    face: Face, note: str, hint: str, is_new: bool, is_idle: bool, is_on: bool, width: int, is_tall: bool
) -> CellBox:
    """Gives a card, and below it its hotkey and whether it is chosen or new."""
    top = CellBox(width, ((Letters("▄" * width, f"flat {known_colour(face.colour)}"),),) * is_tall)
    head = lines_box([(stamp(face.number.center(width), face.colour),)], width)
    takes, remark = _takes(face, width), text_box(line_of(face.note, "ink"), width, "centre")
    first = lines_box([takes] if takes or not remark.lines else [], width, "centre")
    inside = stacked([first, remark, lines_box([output(face)], width, "centre")], width)
    price = text_box(line_of(note, "bold"), width, "centre").on("accent")
    signs = " ".join(filter(None, ("✓" * is_on, "+" * is_new, hint)))
    paper = "chosen" if is_on else "accent" if is_new else ""
    below = text_box(line_of(signs, "bold" if paper else "mark"), width, "centre").on(paper)
    return stacked([top, head, inside.on("idle-card" if is_idle else "paper"), price, below], width)


def _card_box(card: Card, width: int, *, is_tall: bool) -> CellBox:
    key = card.key
    hint, is_on = (hint_of(key), bool(key.on)) if key else ("", False)
    box = _card(card.face, card.note, hint, card.is_new, card.is_idle, is_on, width, is_tall)
    return box.pressable(target_of(key))


def cards_box(block: Cards, room: Canvas) -> CellBox:
    columns = evenly(len(block.cards), (room.width + 1) // (NARROWEST_CARD + 1))
    width = max(1, min(WIDEST_CARD, (room.width + 1) // columns - 1))
    cards = [_card_box(card, width, is_tall=room.is_tall) for card in block.cards]
    rows = stacked([side_by_side(cards[at : at + columns]) for at in range(0, len(cards), columns)], room.width, 1)
    return stacked([text_box(line_of(block.title, "muted"), room.width), rows], room.width)
