"""One browser's copy of the app. It reads the page's orders and writes its news, one line of JSON each."""

import asyncio
import gc
import sys

from companion.saves.folder import Folder
from companion.web.app import PageApp


def _send(news: bytes) -> None:
    sys.stdout.buffer.write(news + b"\n")
    sys.stdout.buffer.flush()


def run_seat(folder: Folder, game: str, player: str, address: str) -> None:
    """Runs until its input ends, which is when the server closes it or has died. Every move is on disk by then."""

    async def listen() -> None:
        app = PageApp(folder, game, send=_send, player=player, address=address)
        # A full collection would walk all that has been imported, and make the worst tap of `benchmarks.pages`.
        gc.freeze()
        while line := await asyncio.to_thread(sys.stdin.buffer.readline):
            app.hear(line.decode(errors="replace"))

    asyncio.run(listen())
