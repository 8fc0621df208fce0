"""While the site is built, the app is started once in Pyodide, to see which modules it imports."""

import asyncio
import sys
from importlib import import_module
from pkgutil import walk_packages

import msgspec

from companion.site.host import Host
from companion.ui.page_link import Hello
from companion.ui.shell import Browser

NEEDS_A_HOST = ("companion.__main__", "companion.site.", "companion.ui.play.phones")


class Audience:
    """Stands in for the worker."""

    def __init__(self) -> None:
        self.verdict = asyncio.get_running_loop().create_future()

    def tell(self, news: bytes) -> None:
        if b"New game" in news:
            self.stopped("")

    def keep(self, name: str, data: bytes | None, time: int) -> None:
        pass

    def stopped(self, detail: str) -> None:
        if not self.verdict.done():
            self.verdict.set_result(detail)


async def rehearse() -> list[str]:
    for module in walk_packages(import_module("companion").__path__, "companion."):
        if not module.name.startswith(NEEDS_A_HOST):
            import_module(module.name)
    hello = Hello(Browser(aspect=2, size=(113, 42), languages=("en",)))
    Host(audience := Audience(), (), "").hear(msgspec.json.encode(hello).decode())
    if fault := await audience.verdict:
        raise RuntimeError(fault)
    return list(sys.modules)
