"""What a list shows of a saved game. All of it is read off the cover, so that no game is replayed."""

from contextlib import suppress
from functools import lru_cache

import msgspec
from msgspec import Struct

from companion.components.figures import Board
from companion.components.tables import BOARDS, editions_of, shipped
from companion.engine.setup import COLOURS
from companion.record.records import read_record
from companion.saves.history import Cover
from companion.saves.room import RoomTable
from companion.ui.kit.keys import Action, Key, Thumbnail
from companion.ui.kit.text import Icon, Inline, Pawn, Span, joined
from companion.ui.pieces import letters, short_among
from companion.words import nouns
from companion.words.language import t

TITLE_LIMIT = 60
"""Letters in a game's title or an event's name."""


class _OwnDeck(Struct):
    name: str = ""


class _Rules(Struct):
    own_deck: _OwnDeck = msgspec.field(default_factory=_OwnDeck, name="own-deck")


class _Figures(Struct):
    rules: _Rules = msgspec.field(default_factory=_Rules)


def _own_deck(cover: Cover) -> str:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(cover.header("figures"), type=_Figures).rules.own_deck.name
    return ""


def game_name(cover: Cover) -> str:
    """Gives the board, and whatever sets the game apart from a classic one that is tracked in full."""
    edition = cover.header("edition")
    named = (
        cover.summary.board,
        "" if edition == "classic" else edition,
        cover.header("deck"),
        cover.header("variant"),
    )
    parts = [*map(nouns.noun, named), _own_deck(cover), t("Light mode") if cover.header("mode") else ""]
    return " · ".join(filter(None, parts))


def title(cover: Cover) -> str:
    """Gives what the table has called the game, which may be nothing."""
    return f"{cover.title} ({t('from a backup')})".strip() if cover.is_copy else cover.title


def progress(cover: Cover) -> str:
    summary = cover.summary
    if summary.winners:
        return t("Won by {players}", players=nouns.listed(summary.winners))
    return t("Round {round}", round=summary.round or "?")


def describe(cover: Cover) -> str:
    """Gives the game in one line."""
    return " · ".join(
        filter(None, (title(cover), game_name(cover), progress(cover), nouns.listed(cover.summary.players)))
    )


def table_name(table: RoomTable) -> str:
    return t("Table {number}", number=table.number)


def pawns(cover: Cover) -> list[Pawn]:
    players = cover.summary.players
    colours = [*filter(None, cover.header("colours").split(", ")), *COLOURS]
    return [
        Pawn(letters(players)[name], colour, short_among(players, name))
        for name, colour in zip(players, colours, strict=False)
    ]


@lru_cache(maxsize=16)
def _own_board(headers: tuple[str, ...]) -> Board | None:
    opening = read_record("\n".join(headers)).game
    return opening.setup.figures.board if opening else None


def thumbnail(cover: Cover) -> Thumbnail | None:
    """Gives the board with the regions in play, if the game has a map."""
    key, edition = cover.header("board"), cover.header("edition") or "classic"
    board = shipped(key, edition).board if key in BOARDS and edition in editions_of(key) else _own_board(cover.headers)
    if board is None or not board.links:
        return None
    return Thumbnail(board, tuple(name for name in cover.header("regions").split(", ") if name in board.regions))


def game_key(id: str, cover: Cover, action: Action, place: int, table: str = "") -> Key:
    """Gives the game as an entry of a list. Its `place` there tells it from a twin, for a screen reader."""
    facts = [
        table,
        cover.date,
        game_name(cover) if title(cover) else "",
        "" if cover.summary.winners else progress(cover),
    ]
    facts += [cover.event, t("Practice game") if cover.options.practice and cover.title != t("Practice game") else ""]
    players: list[Inline] = []
    for name, pawn in zip(cover.summary.players, pawns(cover), strict=False):
        players += [Icon("trophy", t("Winner")), pawn] if name in cover.summary.winners else [pawn]
    return Key(
        id,
        [title(cover) or game_name(cover), Span("".join(f" · {fact}" for fact in facts if fact), "muted")],
        action,
        icon="map",
        detail=joined(players),
        picture=thumbnail(cover),
        name=" · ".join(filter(None, (f"{place}. {describe(cover)}", table, cover.date))),
    )
