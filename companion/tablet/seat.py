"""One browser's copy of the app. It reads the page's orders and writes its news, one line of JSON each."""

import os
import sys
from threading import Thread

from companion.ui.app import Companion, PageSaid

_OUTPUT = sys.stdout.buffer


def send(news: bytes) -> None:
    _OUTPUT.write(news + b"\n")
    _OUTPUT.flush()


def _listen(app: Companion) -> None:
    """Input ends when the server closes it, or has died. Every move is on disk already, so just stop."""
    for line in sys.stdin.buffer:
        app.post_message(PageSaid(line.decode(errors="replace")))
    os._exit(0)


def run_seat(app: Companion) -> None:
    async def start_listening(_: object) -> None:
        Thread(target=_listen, args=(app,), daemon=True).start()

    app.run(headless=True, auto_pilot=start_listening)
