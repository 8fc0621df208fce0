"""While the site is built, the app is started once in Pyodide, to see which modules it imports."""

import asyncio
import sys
from importlib import import_module
from pkgutil import walk_packages

from companion.site.host import Host

NEEDS_A_HOST = ("companion.__main__", "companion.site.", "companion.ui.play.phones")


class Audience:
    """Stands in for the worker."""

    def __init__(self) -> None:
        self.verdict = asyncio.get_running_loop().create_future()

    def paint(self, text: bytes) -> None:
        if b"New game" in text:
            self.stopped("")

    def tell(self, address: bytes) -> None:
        pass

    def keep(self, name: str, data: bytes | None, time: int) -> None:
        pass

    def stopped(self, detail: str) -> None:
        if not self.verdict.done():
            self.verdict.set_result(detail)


async def rehearse() -> list[str]:
    for module in walk_packages(import_module("companion").__path__, "companion."):
        if not module.name.startswith(NEEDS_A_HOST):
            import_module(module.name)
    Host(audience := Audience(), (), "", 80, 24, "en")
    if fault := await audience.verdict:
        raise RuntimeError(fault)
    return list(sys.modules)
