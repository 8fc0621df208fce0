"""Sharing one processor among the seats, so that a tap never queues behind another seat's work.

Each job runs in a thread. A tap starts at once. Any other job waits until nothing else runs, except that a job which
takes long is waited for no more: from then on it shares the processor with the others.
"""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from companion.tablet.connection import Connection, Job

PATIENCE = 0.05
"""Seconds for which other jobs wait for one."""
MOST_THREADS = 200
"""More than there can be seats. A thread is started only when all others are busy."""


class Scheduler:
    def __init__(self, connections: Sequence[Connection]) -> None:
        self._connections = connections
        self._threads = ThreadPoolExecutor(MOST_THREADS)
        self._tasks: dict[Connection, asyncio.Task[None]] = {}
        self._awaited: set[Connection] = set()

    def wake(self) -> None:
        """Starts whatever may start now."""
        idle = (each for each in self._connections if each not in self._tasks)
        waiting = [(job, each) for each in idle if (job := each.next_job())]
        for job, connection in sorted(waiting, key=lambda pair: (pair[0], pair[1].served_at)):
            if job is Job.TAP or not self._awaited:
                self._awaited.add(connection)
                self._tasks[connection] = asyncio.create_task(self._serve(connection, job))

    def _stop_waiting_for(self, connection: Connection) -> None:
        self._awaited.discard(connection)
        self.wake()

    async def _serve(self, connection: Connection, job: Job) -> None:
        """Runs one job in a thread, and sends its news. A slow browser holds up its own next job, and no other."""
        loop, start = asyncio.get_running_loop(), monotonic()
        patience = loop.call_later(PATIENCE, self._stop_waiting_for, connection)
        try:
            await loop.run_in_executor(self._threads, connection.begin(job))
            connection.finish(job, monotonic() - start)
            await connection.send_news()
        except Exception:
            await connection.fail()
        finally:
            patience.cancel()
            del self._tasks[connection]
            self._stop_waiting_for(connection)

    def stop(self) -> None:
        self._threads.shutdown(wait=False)
