"""The secret in each player's link. It opens that player's seat in one game, and nothing else."""

import secrets

from msgspec import Struct

from companion.saves.storage import Storage
from companion.saves.store import Store


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class SeatLink(Struct, frozen=True):
    game: str
    player: str
    secret: str


class Issued(Struct, frozen=True):
    links: tuple[SeatLink, ...] = ()


class SeatLinks:
    MOST = 120
    """Older links stop working."""

    def __init__(self, storage: Storage) -> None:
        self.store = Store(storage, "seats/links.json", Issued)

    def secret(self, game: str, player: str, *, renew: bool = False) -> str:
        def is_theirs(link: SeatLink) -> bool:
            return (link.game, link.player) == (game, player)

        def issue(issued: Issued) -> Issued:
            others = [link for link in issued.links if not is_theirs(link)]
            return Issued((SeatLink(game, player, new_secret()), *others)[: self.MOST])

        if renew or not any(map(is_theirs, self.store.current().links)):
            self.store.change(issue)
        return next(filter(is_theirs, self.store.current().links)).secret

    def find(self, secret: str) -> SeatLink | None:
        shown = secret.encode(errors="replace")
        links = self.store.current().links
        return next((link for link in links if secrets.compare_digest(link.secret.encode(), shown)), None)

    def revoke_all(self) -> None:
        self.store.change(lambda _: Issued())
