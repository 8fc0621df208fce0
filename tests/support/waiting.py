"""Waiting for something that happens in its own time."""

import asyncio
import time


async def until(condition, seconds=30, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(pause)
    return result
