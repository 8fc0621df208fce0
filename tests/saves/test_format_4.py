"""A data folder and a position's code as release 0.4.0 wrote them."""

import shutil
from pathlib import Path

import pytest

from companion.advice.pocket.handout import checksum, read_handout
from companion.advice.proxies import Proxy
from companion.components.tables import shipped
from companion.saves.folder import Folder
from tests.support.big_plants import BIG, FLUX, PROMO

SAMPLES = Path(__file__).parent / "format-4"
GAME, FORK = "ec07ab603412", "87ba032ac48d"


@pytest.fixture
def folder(tmp_path):
    return Folder.at(shutil.copytree(SAMPLES, tmp_path / "data"))


def test_a_game_keeps_its_open_auction_and_the_limit_that_was_left(folder):
    saved = folder.open(GAME)
    bidding = saved.game.position.bidding
    assert (bidding.plant, bidding.price, bidding.leader) == (FLUX, 35, "Cy")
    assert saved.history.edits[-1].proxies == (Proxy("Bo", 6, FLUX, 40),)


def test_a_game_that_was_played_on_from_a_review_knows_its_origin(folder):
    fork = folder.open(FORK).history.fork
    assert (fork.game, fork.player, fork.entry) == (GAME, "Ada", 1)


def test_a_phones_link_leads_to_its_table(folder):
    link = folder.seat_links.find("sample-link")
    assert link.player == "Bo" and folder.room.table(link.table).game == GAME


def test_the_box_and_the_calculator_keep_their_cards(folder):
    slate = folder.settings.current().slate
    assert folder.box.promos() == ((FLUX, PROMO),) and (slate.name, slate.cash, slate.plants) == ("Ada", 50, BIG[:1])


def test_a_positions_code_gives_the_same_slate_and_figures(folder):
    given = read_handout((SAMPLES / "handout.txt").read_text().strip())
    assert given.slate_for(given.shares[0]) == folder.settings.current().slate
    assert checksum(given.table.patch.onto(shipped("germany"))) == given.checksum
