"""Starts the app once in Pyodide while the site is built, to see which modules it imports."""

import sys
from importlib import import_module
from pkgutil import walk_packages

import msgspec

from companion.site.host import WorkerHost
from companion.web.orders import Browser, Hello

NEEDS_A_HOST = ("companion.__main__", "companion.site.")


class Audience:
    """Stands in for the worker, and keeps what the app has sent it."""

    def __init__(self) -> None:
        self.news = b""
        self.files: dict[str, bytes | None] = {}

    def tell(self, news: bytes) -> None:
        self.news += news

    def keep(self, name: str, data: bytes | None, time: int) -> None:
        self.files[name] = data


def rehearse() -> list[str]:
    """Imports every module of the app, shows the home screen, and gives the names of all that was imported."""
    for module in walk_packages(import_module("companion").__path__, "companion."):
        if not module.name.startswith(NEEDS_A_HOST):
            import_module(module.name)
    hello = Hello(Browser(languages=("en",)))
    WorkerHost(audience := Audience(), ()).hear(msgspec.json.encode(hello).decode())
    if (report := audience.files.get("reports/error.txt")) or b"New game" not in audience.news:
        raise RuntimeError((report or audience.news).decode())
    return list(sys.modules)
