"""Searches run in slices between taps."""

from itertools import count
from time import monotonic

from companion.record.options import Options
from tests.support.games import table
from tests.support.user import at_the_app


async def test_a_search_finishes_on_a_machine_that_keeps_stalling(tmp_path, monkeypatch):
    async with at_the_app(tmp_path, table(), Options(coach=True)) as user:
        stalls = count(step=0.002)
        monkeypatch.setattr("textual._time.get_time", lambda: monotonic() + next(stalls))
        monkeypatch.setattr("companion.ui.kit.search.SLICE_SECONDS", -1)
        await user.tap("hint")
        await user.searches_done()
        assert user.has("follow")
