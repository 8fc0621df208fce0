"""The secret in each player's link. It opens that player's seat at one table, and nothing else."""

import secrets
from typing import Any

from msgspec import Struct

from companion.components.names import fold
from companion.saves.storage import Storage
from companion.saves.store import Store


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class SeatLink(Struct, frozen=True):
    table: str
    player: str
    secret: str


class Issued(Struct, frozen=True):
    links: tuple[SeatLink, ...] = ()

    @staticmethod
    def upgraded(content: dict[str, Any], _: int) -> dict[str, Any]:
        """Gives a link that names a game, as 0.3.0's do, the table that has that game's key."""
        return {"links": [{"table": link.get("game"), **link} for link in content["links"]]}


class SeatLinks:
    MOST = 120
    """Older links stop working."""

    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage, "seats/links.json", Issued)

    def all(self) -> tuple[SeatLink, ...]:
        """Gives the links, the latest first."""
        return self.store.current().links

    def secret(self, table: str, player: str, *, renew: bool = False) -> str:
        def is_theirs(link: SeatLink) -> bool:
            return (link.table, fold(link.player)) == (table, fold(player))

        def issue(issued: Issued) -> Issued:
            others = [link for link in issued.links if not is_theirs(link)]
            return Issued((SeatLink(table, player, new_secret()), *others)[: self.MOST])

        if renew or not any(map(is_theirs, self.all())):
            self.store.change(issue)
        return next(filter(is_theirs, self.all())).secret

    def find(self, secret: str) -> SeatLink | None:
        shown = secret.encode(errors="replace")
        return next((link for link in self.all() if secrets.compare_digest(link.secret.encode(), shown)), None)

    def revoke(self, table: str, player: str) -> None:
        seat = table, player
        self.store.change(lambda old: Issued(tuple(link for link in old.links if (link.table, link.player) != seat)))

    def revoke_all(self) -> None:
        self.store.change(lambda _: Issued())
