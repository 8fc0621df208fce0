"""The secret in each player's link. It opens that player's seat in one game at a time, and nothing else."""

import secrets
from collections.abc import Collection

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

    def games(self, first: str) -> list[str]:
        """The keys of the games that have links: this one if it has any, and then the latest first."""
        keys = dict.fromkeys(link.game for link in self.store.current().links)
        return sorted(keys, key=lambda key: key != first)

    def move(self, game: str, new_game: str, players: Collection[str]) -> None:
        """These players' links open the new game from now on."""

        def moved(link: SeatLink) -> SeatLink:
            return (
                SeatLink(new_game, link.player, link.secret) if link.game == game and link.player in players else link
            )

        self.store.change(lambda issued: Issued(tuple(map(moved, issued.links))))

    def find(self, secret: str) -> SeatLink | None:
        shown = secret.encode(errors="replace")
        links = self.store.current().links
        return next((link for link in links if secrets.compare_digest(link.secret.encode(), shown)), None)

    def revoke_all(self) -> None:
        self.store.change(lambda _: Issued())
