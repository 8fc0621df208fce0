"""A tracked game's position as the players' phones take it, and its text for an address."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.advice.ahead import play_ahead
from companion.advice.pocket.slate import MOST_HOUSES, Cash, Count, Origin, Slate
from companion.components.card_ids import CardId
from companion.components.figures import DECK_CHOICES, EDITIONS, Figures
from companion.components.names import LONGEST_NAME
from companion.components.patch import patch_between
from companion.components.plain import from_json, to_json, to_plain
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.engine.guesses import of_kinds
from companion.engine.memo import COMING_STEP
from companion.engine.position import Player, Position, track_id

PREFIX = "p1."
"""It starts the text, and gives its format."""
LONGEST = 2600
"""Letters of text. With an address before them, they still fit a QR code."""
_UNPACKED_LIMIT = 100_000
_OF_THE_TABLE = Slate.__struct_fields__[: Slate.__struct_fields__.index("name")]
"""A slate's fields begin with those of the game and the table."""


class Share(Struct, frozen=True, array_like=True):
    """One player's part of a handout. None stands for what is secret, guessed or unknown."""

    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    colour: str
    cities: tuple[str, ...]
    has_all_cities: bool
    cash: Cash | None
    plants: tuple[CardId, ...] | None
    stock: dict[str, Count]
    memos: dict[str, Count]


class Handout(Struct, frozen=True, array_like=True):
    """The `table` is a slate with nobody's own pieces. The `checksum` is that of the figures that it is played with."""

    table: Slate
    shares: Annotated[tuple[Share, ...], Meta(min_length=1, max_length=6)]
    checksum: int

    def slate_for(self, own: Share) -> Slate:
        houses = Counter(self.table.houses)
        for share in self.shares:
            houses.update(share.cities if share is not own else ())
        # A text can come from anywhere, and has no say in what the player is asking.
        table = Slate(**{name: getattr(self.table, name) for name in _OF_THE_TABLE})
        return replace(
            table,
            houses={city: min(count, MOST_HOUSES) for city, count in houses.items()},
            memos=self.table.memos | own.memos,
            name=own.name,
            colour=own.colour,
            cities=own.cities if own.has_all_cities else None,
            cash=own.cash,
            plants=own.plants,
            stock=own.stock,
            marking="new" if own.has_all_cities else "own",
        )


def checksum(figures: Figures) -> int:
    return zlib.crc32(msgspec.json.encode(to_plain(figures), order="sorted"))


def _lacks_round(position: Position) -> bool:
    """Whether the game was joined and has yet to be told its round, so that what it starts with says nothing."""
    return "round" in position.unknown


def _has_all_houses(position: Position, holder: Player) -> bool:
    """Whether all of the player's houses are known.

    A joined game cannot tell a player with no house from one whose houses have not been entered.
    """
    return not holder.unplaced and bool(holder.cities or not position.rules.setup.mid_game)


def _memos(position: Position, player: str = "") -> dict[str, int]:
    """Gives the known memos that bear on a price: the table's, or those that list players as they are for this one."""
    found = {}
    for memo in position.rules.memos.values():
        # Before the building, a count of this round is yet to be made, and after it that count is out of date.
        is_known = f"memo:{memo.key}" not in position.guessed and (not memo.each_round or position.phase == "building")
        is_entered = memo.key in position.memory or not _lacks_round(position)
        if memo.prices and is_known and is_entered and (memo.kind == "players") == bool(player):
            found[memo.key] = int(player in memo.of(position)) if player else memo.of(position)
    return found


def _share(position: Position, name: str, *, is_secret: bool) -> Share:
    player = position.players[name]

    def knows(what: str) -> bool:
        return what not in player.unknown and f"{what}:{name}" not in position.guessed

    return Share(
        name,
        position.rules.setup.colour(name),
        player.cities,
        knows("cities") and _has_all_houses(position, player),
        int(player.money) if knows("money") and not is_secret else None,
        player.plants if knows("plants") else None,
        {fuel: player.fuel.of(fuel) for fuel in position.rules.figures.fuels} if knows("fuel") else {},
        _memos(position, name),
    )


def _tracks(position: Position) -> dict[str, dict[str, int]]:
    unsure = position.unknown | position.guessed
    return {
        market: {fuel: position.fuel[market].of(fuel) for fuel in sold if track_id(market, fuel) not in unsure}
        for market, sold in position.rules.figures.board.fuel.items()
    }


def _step(position: Position) -> int | None:
    """Gives the Step in which the next fuel and cities are bought."""
    if "step" in position.guessed or (_lacks_round(position) and position.step == 1):
        return None
    if position.phase == "auction" and STEP3 in position.market:
        return play_ahead(position, lambda now: now.phase != "auction").position.step
    return max(position.step, COMING_STEP.of(position) if position.phase != "building" else 0)


def handout(position: Position, printed: Figures, *, is_secret: bool) -> Handout:
    """Gives what everybody at the table can see. `printed` are the figures that a phone has for this board."""
    rules, setup = position.rules, position.rules.setup
    described = {number: card for number, card in position.cards.items() if rules.figures.plants.get(number) != card}
    shares = tuple(_share(position, name, is_secret=is_secret) for name in setup.players if name in position.order)
    others = [player for name, player in position.players.items() if name not in position.order]
    houses = Counter(city for holder in (*others, position.neutral) if holder for city in holder.cities)
    has_gaps = of_kinds(position.guessed, "cities", "neutral-cities") or not all(
        _has_all_houses(position, each) for each in position.holders()
    )
    number = position.known_round
    table = Slate(
        board=setup.board,
        edition=setup.edition,
        printing=setup.printing,
        deck=setup.deck,
        patch=patch_between(printed, setup.figures),
        described=described,
        variant=setup.variant,
        house_rules=setup.house_rules,
        players=len(setup.players),
        regions=setup.regions,
        blocked=setup.blocked,
        origin=Origin(number, bool(has_gaps)),
        step=_step(position),
        is_first_round=None if number is None else number == 1 and position.phase != "bureaucracy",
        houses=dict(houses),
        tracks=_tracks(position),
        memos=_memos(position),
    )
    return Handout(table, shares, checksum(setup.figures))


def write_handout(given: Handout) -> str:
    """Returns the handout as packed text. Raises `Refusal` if the text would be too long to be read back."""
    text = PREFIX + urlsafe_b64encode(zlib.compress(to_json(given), 9)).decode().rstrip("=")
    if len(text) > LONGEST:
        raise Refusal("handout.size", "write")
    return text


def _checked(given: Handout) -> Handout:
    """Returns the handout, or raises `Refusal` if it names an unknown component, since those names lead to files."""
    table = given.table
    if table.edition not in EDITIONS or table.printing not in ("", *EDITIONS) or table.deck not in ("", *DECK_CHOICES):
        raise Refusal("handout.damaged")
    return given


def read_handout(text: str) -> Handout:
    """Unpacks a handout from its text. Raises `Refusal` if the text is damaged or too long."""
    if len(text) > LONGEST:
        raise Refusal("handout.size", limit=LONGEST)
    if not text.startswith(PREFIX):
        raise Refusal("handout.damaged")
    unpacker, packed = zlib.decompressobj(), text.removeprefix(PREFIX)
    try:
        data = unpacker.decompress(b64decode(packed + "=" * (-len(packed) % 4), "-_", validate=True), _UNPACKED_LIMIT)
        if unpacker.eof:
            return _checked(from_json(data, Handout))
    except (ValueError, RecursionError, zlib.error):
        raise Refusal("handout.damaged") from None
    raise Refusal("handout.size", limit=LONGEST) if len(data) == _UNPACKED_LIMIT else Refusal("handout.damaged")
