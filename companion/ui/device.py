"""What the shell needs of whatever shows the app."""

from typing import Literal, Protocol

from companion.ui.kit.game_blocks import Poster

Ability = Literal["paths", "download", "share", "links", "sound", "resize", "fill-screen", "quit"]
"""With "paths", the user names files on the machine that runs the app. Without, they pick and download them."""


class Device(Protocol):
    @property
    def abilities(self) -> frozenset[Ability]: ...

    @property
    def address(self) -> str:
        """The address at which phones can reach the host, if there is one."""

    @property
    def site(self) -> str:
        """The address of the offline site, if that is what runs the app."""

    @property
    def text_size(self) -> int: ...

    @property
    def may_lose_games(self) -> bool:
        """Whether the games are kept in a browser that has refused to promise them a lasting place."""

    def set_text_size(self, size: int) -> None: ...

    def download(self, name: str, data: bytes) -> None: ...

    def draw(self, poster: Poster) -> str:
        """Gives the poster as an SVG file."""

    def quit(self) -> None: ...
