"""The secret in each player's link. It opens that player's seat at one table, and nothing else."""

import secrets
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.components.names import fold
from companion.saves.storage import Storage
from companion.saves.store import FileStore, Origin


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class SeatLink(Struct, frozen=True):
    """Its code was shown in the `game` with this key."""

    table: str
    game: str
    player: str
    secret: str


class Issued(Struct, frozen=True):
    links: tuple[SeatLink, ...] = ()

    @staticmethod
    def upgraded(content: dict[str, Any], _: Origin) -> dict[str, Any]:
        """Gives each link of 0.3.0, which named no table, the table that has its game's key."""
        return {"links": [{"table": link["game"], **link} for link in content["links"]]}


class SeatLinks:
    MOST = 120
    """Older links stop working."""

    def __init__(self, storage: Storage) -> None:
        self.store = FileStore(storage, "seats/links.json", Issued)

    def all(self) -> tuple[SeatLink, ...]:
        """Gives the links, the latest first."""
        return self.store.current().links

    def secret(self, table: str, game: str, player: str, *, renew: bool = False) -> str:
        """Gives the player's secret in this game. To `renew` it ends all their earlier links to the table."""

        def is_theirs(link: SeatLink) -> bool:
            return (link.table, fold(link.player)) == (table, fold(player))

        def issue(issued: Issued) -> Issued:
            kept = [link for link in issued.links if not (renew and is_theirs(link))]
            return Issued((SeatLink(table, game, player, new_secret()), *kept)[: self.MOST])

        if renew or not any(is_theirs(link) and link.game == game for link in self.all()):
            self.store.change(issue)
        return next(link.secret for link in self.all() if is_theirs(link) and link.game == game)

    def move(self, table: str, new_table: str, *, but_from: str = "") -> None:
        """Takes a table's links to another, except those that were shown in the game `but_from`."""

        def moved(link: SeatLink) -> SeatLink:
            return replace(link, table=new_table) if link.table == table and link.game != but_from else link

        self.store.change(lambda issued: Issued(tuple(map(moved, issued.links))))

    def find(self, secret: str) -> SeatLink | None:
        shown = secret.encode(errors="replace")
        return next((link for link in self.all() if secrets.compare_digest(link.secret.encode(), shown)), None)

    def revoke(self, table: str, player: str) -> None:
        seat = table, player
        self.store.change(lambda old: Issued(tuple(link for link in old.links if (link.table, link.player) != seat)))

    def revoke_all(self) -> None:
        self.store.change(lambda _: Issued())
