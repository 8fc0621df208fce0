"""Three tables with the same names do all that a club does. No phone strays, and none learns a secret."""

from random import Random

import pytest

from companion.ui import shell
from companion.ui.driver import Driver
from tests.support.club import STEPS, Club
from tests.support.wire import devices, local_host

pytestmark = pytest.mark.slow

LEAST_STEPS, MOST_STEPS = 60, 250
TO_HAPPEN = {*STEPS, "answer this-table", "answer new-table"}


@pytest.mark.parametrize("seed", range(3))
async def test_every_phone_stays_at_its_table_and_keeps_to_its_own_secrets(tmp_path, monkeypatch, seed):
    # These fingers tap sooner after another screen's move than a person's could.
    monkeypatch.setattr(Driver, "settling", 0)
    monkeypatch.setattr(shell, "Random", lambda: Random(seed))
    async with local_host(tmp_path) as host, devices() as room:
        club = Club(host, room, seed)
        try:
            await club.open()
            for steps in range(MOST_STEPS):
                if steps >= LEAST_STEPS and all(club.done[kind] for kind in TO_HAPPEN):
                    break
                await club.take_a_step()
        finally:
            print(*club.diary, sep="\n")
    assert {kind for kind in TO_HAPPEN if not club.done[kind]} == set()
    assert club.figures > len(club.games), "the phones' own cash was not recognised in the news"
