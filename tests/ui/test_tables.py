"""Tables: which game each screen and each phone is in."""

import json
from pathlib import Path

import msgspec
import pytest

from companion.engine import moves as m
from companion.light.tally import EndRound, Grow, Supply
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from companion.ui.place import ScreenPlace
from companion.ui.shell import Visitor
from tests.support.games import new_game, table, whole_game
from tests.support.headless import Device, Hands
from tests.support.turns import light_game
from tests.ui.test_together import full_disk

SECRET = Options(secret=True)


class Club:
    """Screens on one folder, each of which looks at the files whenever the test says so."""

    def __init__(self, path):
        self.path, self.folder, self.everyone = path, Folder.at(path), []

    def _enter(self, visitor, first="", place=None, **rights):
        device = Device(address="http://192.168.0.9:8421")
        hands = Hands(folder=Folder.at(self.path, **rights), saved=first, device=device, visitor=visitor)
        if place:
            hands.driver.return_to(place)
        self.everyone.append(hands)
        return hands

    def tablet(self, screen, game=None, options=SECRET, event=""):
        """Opens a tab. With a `game`, it begins that at a table of its own."""
        hands = self._enter(Visitor(screen=screen), None if game else "")
        if game:
            hands.shell.play(hands.folder.create(game, Notes(options=options, event=event)))
            hands.shell.place_game(at_new_table=True)
        return hands

    def reload(self, hands):
        place = msgspec.json.decode(msgspec.json.encode(hands.driver.place()), type=ScreenPlace)
        self.everyone.remove(hands)
        return self._enter(Visitor(screen=hands.shell.sitting.screen, table=place.table), place.game, place)

    def watcher(self, **own_settings):
        return self._enter(Visitor(own_settings=own_settings), view_only=True)

    def link(self, secret, place=None):
        link = self.folder.seat_links.find(secret)
        hands = self._enter(Visitor(link.player), place=place, table=link.table)
        hands.secret = secret
        return hands

    def reconnected(self, *phones):
        """Does what the host does to a phone whose link has gone to another table."""
        return [self.link(phone.secret) for phone in phones]

    def phone(self, tablet, name, place=None):
        tablet.tap("menu", "phones", f"seat:{name}")
        secret = tablet.sheet.link.split("/")[-2]
        tablet.tap("back")
        return self.link(secret, place)

    def games(self, *screens):
        for hands in self.everyone:
            hands.look()
            hands.driver.tick()
        return [hands.shell.game_key for hands in screens]


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)


def set_up(hands, *taps):
    """Taps through a setup with all that it suggests."""
    known = set(hands.folder.games())
    hands.tap(*taps)
    while not (new := set(hands.folder.games()) - known):
        hands.tap("next")
    return new.pop()


def finished_light_game():
    game = light_game().play(Grow("Ada", 10), Supply("Ada", 17), EndRound())
    return game.play(*(Supply(name, 5) for name in ("Bo", "Cy", "Di")))


def primary(hands):
    return hands.page.hotkey("enter").id


def test_a_second_game_with_the_same_names_leaves_the_first_its_phones(club):
    one = club.tablet("one", table("set Ada money 777"))
    first, other, phone = one.keeper.key, club.tablet("other"), club.phone(one, "Ada")
    second = set_up(one, "menu", "home", "new")
    assert club.games(other, phone) == [first, first] and primary(one) == "new-table"
    one = club.reload(one)
    one.tap("new-table", "confirm")
    assert club.games(one, other, phone) == [second, first, first] and phone.sees("€777")


def test_a_table_that_starts_again_takes_its_phones_along_when_it_says_so(club):
    tablet = club.tablet("one", new_game())
    first, phone, watcher = tablet.keeper.key, club.phone(tablet, "Ada"), club.watcher()
    second = set_up(tablet, "menu", "home", "again")
    tablet = club.reload(tablet)
    assert tablet.sees("These phones come along: Ada") and primary(tablet) == "this-table"
    tablet.tap("this-table")
    assert club.games(phone, watcher) == [second, second] and phone.sees("This table has gone on to another game")
    tablet.tap("menu", "home", "games", f"game:{first}")
    assert club.games(tablet, phone, watcher) == [first] * 3


def test_a_game_whose_table_was_not_chosen_says_so_and_draws_no_phone(club):
    tablet = club.tablet("one", new_game())
    first, phone = tablet.keeper.key, club.phone(tablet, "Ada")
    second = set_up(tablet, "menu", "home", "again")
    tablet.tap("back", "confirm", "menu", "phones")
    assert club.games(phone) == [first] and not tablet.has("seat:Ada")
    tablet.tap("back")
    assert tablet.sees("This is not the game of Table 1")
    tablet.tap("place", "this-table")
    assert club.games(phone) == [second] and not tablet.has("place")


def test_a_screen_that_is_alone_is_never_asked_and_stays_one_table(club):
    tablet = club.tablet("one", new_game())
    first = tablet.keeper.key
    set_up(tablet, "menu", "home", "new")
    tablet.tap("menu", "home", "games", f"game:{first}", "confirm", "menu", "home")
    assert [each.game for each in club.folder.room.tables()] == [first] and not tablet.has("tables")


def test_a_screen_stays_in_an_unfinished_game_that_its_table_has_left(club):
    one, other = club.tablet("one", new_game()), club.tablet("other")
    first, second = one.keeper.key, set_up(one, "menu", "home", "again")
    one.tap("this-table")
    other = club.reload(other)
    assert club.games(one, other) == [second, first] and other.sees("Another screen has taken this table")
    other.tap("own-table")
    assert club.games(other) == [second]


@pytest.mark.parametrize("repair", ["stay", "move", "saved games"])
def test_a_table_that_was_taken_by_mistake_gives_everyone_their_own_phones_back(club, repair):
    one, other = club.tablet("one", table("set Ada money 777")), club.tablet("other")
    first, early, second = one.keeper.key, club.phone(one, "Ada"), set_up(other, "menu", "home", "again")
    assert primary(other) == "new-table"
    other.tap("this-table")
    late = club.phone(other, "Ada")
    club.games()
    if repair == "stay":
        one.tap("stay")
    elif repair == "move":
        other.tap("menu", "move", "new-table")
    else:
        one.tap("own-table", "menu", "home", "games", f"game:{first}", "new-table")
    assert club.games(one, other, late, *club.reconnected(early, late)) == [first, second, second, first, second]
    assert [hands.shell.sitting.table.number for hands in (one, other)] == [1, 2] and not one.has("own-table")
    assert club.games(club.tablet("one"), club.tablet("other")) == [first, second]


def test_a_game_that_was_begun_at_a_new_table_by_mistake_moves_back_to_its_phones(club):
    tablet = club.tablet("one", new_game())
    ada, second = club.phone(tablet, "Ada"), set_up(tablet, "menu", "home", "again")
    tablet.tap("new-table")
    bo = club.phone(tablet, "Bo")
    tablet.tap("menu", "move", "table:1")
    assert club.games(tablet, *club.reconnected(ada, bo)) == [second] * 3 and len(club.folder.room.tables()) == 1


def test_a_new_code_ends_the_links_from_earlier_games_too(club):
    tablet = club.tablet("one", whole_game())
    early = club.phone(tablet, "Ada")
    set_up(tablet, "next-game")
    late = club.phone(tablet, "Ada")
    assert all(club.folder.seat_links.find(phone.secret) for phone in (early, late))
    tablet.tap("menu", "phones", "seat:Ada", "renew")
    assert not any(club.folder.seat_links.find(phone.secret) for phone in (early, late))


def test_saved_games_say_which_table_is_at_them(club):
    one, two = club.tablet("one", new_game()), club.tablet("two", new_game())
    one.tap("menu", "home", "games")
    assert one.sees("Germany · Table 1") and one.sees("Germany · Table 2")
    one.tap(f"manage:{two.keeper.key}")
    assert one.sees("Delete the game of Table 2")


@pytest.mark.parametrize("game", [whole_game, finished_light_game])
def test_the_ending_leads_to_the_tables_next_game_and_keeps_its_event(club, game):
    one = club.tablet("one", game(), event="League")
    other, phone = club.tablet("other"), club.phone(one, "Bo")
    assert not phone.has("next-game")
    second = set_up(one, "next-game")
    assert club.games(one, other, phone) == [second] * 3 and one.keeper.event == "League" and len(one.shell.sheets) == 2
    assert other.has("earlier")


def test_a_guests_phone_only_watches_and_holds_nobody_back(club):
    tablet = club.tablet("one", whole_game(count=4))
    guest, regular = club.phone(tablet, "Di"), club.phone(tablet, "Ada")
    tablet.shell.start(tablet.folder.create(new_game().play(m.SetMoney("Ada", 777))), "next")
    assert club.games(guest, regular) == [tablet.keeper.key] * 2 and regular.sees("777")
    assert guest.sees("Di is not in this game") and not guest.sees("777") and not guest.has("confirm")
    tablet.shell.saved.amend(whole_game())
    third = set_up(club.tablet("one"), "next-game")
    assert club.games(guest, regular) == [third, third]
    tablet.tap("menu", "phones", "end:Di")
    assert [link.player for link in club.folder.seat_links.all()] == ["Ada"]


def test_a_phone_never_gets_the_seat_of_a_computer_with_its_name(club):
    tablet = club.tablet("one", whole_game())
    ada, bo = club.phone(tablet, "Ada"), club.phone(tablet, "Bo")
    game = table("set BO money 777", "board: germany / players: ada, BO, Cy / regions: west, southwest, east")
    tablet.shell.start(tablet.folder.create(game, Notes(options=Options(secret=True, bots={"BO": "easy"}))), "next")
    assert club.games(bo) == [tablet.keeper.key] and not bo.sees("777") and ada.keeper.seat.player == "ada"


def test_home_and_a_reopened_tab_are_the_tables_own(club):
    one, two = club.tablet("one", new_game()), club.tablet("two", new_game("usa", count=2))
    first, second = one.keeper.key, two.keeper.key
    one.tap("menu", "home", "games", f"game:{second}")
    assert one.sees("This is the game of Table 2")
    two.tap("confirm")
    one.tap("menu", "home")
    assert one.sees("Table 1 Germany") and club.games(club.tablet("one"), club.tablet("two")) == [first, second]
    one.tap("again")
    assert one.sheet.draft.board == "germany"
    one.tap("back", "new")
    assert one.sheet.draft.board == "germany"


def test_a_new_screen_among_several_tables_is_asked_and_a_move_takes_it_elsewhere(club):
    first, second = (club.tablet(screen, new_game()).keeper.key for screen in ("one", "two"))
    third, watcher = club.tablet("three"), club.watcher()
    for hands in (third, watcher):
        assert hands.sees("Which table is this screen at?")
        hands.tap("table:1")
    assert club.games(club.tablet("three"), club.watcher(**watcher.shell.own_settings)) == [first, first]
    third.tap("menu", "home", "games", f"game:{second}", "confirm")
    assert club.games(club.tablet("three")) == [second]
    third.tap("menu", "home", "tables", "new-table")
    assert third.sees("Table 3 Ready to play?")


def test_a_practice_game_leaves_the_table_its_game(club):
    one, other = club.tablet("one", new_game()), club.tablet("other")
    real, phone = one.keeper.key, club.phone(one, "Ada")
    one.tap("menu", "home", "tutorial", "practice")
    assert club.games(club.tablet("one"), club.tablet("other"), other, phone) == [real] * 4


@pytest.mark.parametrize("way", ["import", "earlier", "bring back"])
@pytest.mark.parametrize("is_asleep", [False, True])
def test_phones_leave_a_deleted_game_with_their_table(club, way, is_asleep):
    tablet = club.tablet("one", whole_game())
    earlier, phone = tablet.keeper.key, club.phone(tablet, "Ada")
    deleted, record = set_up(tablet, "next-game"), tablet.keeper.record()
    club.games()
    tablet.tap("menu", "home", "games", f"manage:{deleted}", "delete")
    if is_asleep:
        phone = club.link(club.folder.seat_links.all()[0].secret)
    club.games()
    assert phone.sees("This game has been deleted")
    if way == "import":
        tablet.pick_file("import", record.encode())
    elif way == "earlier":
        tablet.tap(f"game:{earlier}")
    else:
        tablet.tap("restore")
    assert club.games(phone) == [deleted if way == "bring back" else tablet.keeper.key] and not phone.sees("deleted")


def test_another_tables_game_that_was_put_aside_draws_no_phone_unasked(club):
    one, two = club.tablet("one", whole_game()), club.tablet("two", table("set Ada money 777"))
    own, aside, phone = one.keeper.key, two.keeper.key, club.phone(one, "Ada")
    set_up(two, "menu", "home", "again")
    one.tap("menu", "home", "games", f"game:{aside}")
    assert club.games(phone) == [own] and primary(one) == "new-table"


def test_strangers_at_a_finished_tables_only_screen_are_asked(club):
    tablet = club.tablet("one", whole_game())
    first, phone = tablet.keeper.key, club.phone(tablet, "Ada")
    set_up(tablet, "menu", "home", "new")
    assert club.games(phone) == [first] and primary(tablet) == "this-table"


def test_another_record_does_not_take_a_deleted_games_place_unasked(club):
    one, two = club.tablet("one", table("set Ada money 5")), club.tablet("two", table("set Ada money 777"))
    phone = club.phone(one, "Ada")
    one.tap("menu", "home", "games", f"manage:{one.keeper.key}", "delete")
    one.pick_file("import", two.keeper.record().encode())
    club.games()
    assert not phone.sees("777") and primary(one) == "new-table"


def test_a_finished_game_that_is_imported_after_the_bin_was_emptied_can_have_its_phones_again(club):
    tablet = club.tablet("one", whole_game())
    phone, record = club.phone(tablet, "Ada"), tablet.keeper.record()
    tablet.tap(
        "menu", "home", "games", f"manage:{tablet.keeper.key}", "delete", "deleted", "empty", "pick:empty", "back"
    )
    tablet.pick_file("import", record.encode())
    tablet.tap("this-table")
    assert club.games(phone) == [tablet.keeper.key]


def test_a_phone_on_the_home_screen_lands_in_its_seat(club):
    tablet = club.tablet("one", new_game())
    (phone := club.phone(tablet, "Ada")).tap("menu", "home")
    assert club.games(club.phone(tablet, "Bo", phone.driver.place())) == [tablet.keeper.key]


def test_the_next_game_reaches_the_phones_once_the_disk_has_room(club, monkeypatch):
    monkeypatch.setattr("companion.ui.following.RETRY_SECONDS", 0)
    tablet = club.tablet("one", whole_game())
    first, phone = tablet.keeper.key, club.phone(tablet, "Ada")
    with full_disk():
        second = set_up(tablet, "next-game")
        assert club.games(tablet, phone) == [second, first]
    assert club.games(tablet, phone) == [second, second]


def test_phones_follow_a_game_out_of_its_damaged_file(club):
    tablet = club.tablet("one", new_game())
    first, phone = tablet.keeper.key, club.phone(tablet, "Ada")
    Path(club.folder.store(first).where).write_text("{")
    tablet.tap("confirm")
    assert club.games(phone) == [tablet.keeper.key] != [first] and len(club.folder.room.tables()) == 1


def test_a_damaged_list_of_tables_stops_no_game(club):
    key = club.tablet("one", new_game()).keeper.key
    (club.path / "tables.json").write_text("{")
    assert club.games(club.tablet("one")) == [key] and club.folder.room.playing(key)


@pytest.mark.parametrize("format", [2, 3])
def test_links_to_a_game_open_that_games_table(club, format):
    old, deleted, latest = (club.folder.create(game).key for game in (whole_game(), new_game(), whole_game()))
    club.folder.bin.put(deleted)
    links = [{"game": key, "player": "Ada", "secret": key * 2} for key in (old, deleted, latest)]
    (club.path / "seats").mkdir()
    document = {"_default": {"1": {"format": format, "content": {"links": links}}}}
    (club.path / "seats" / "links.json").write_text(json.dumps(document))
    phones, tablet = [club.link(link["secret"]) for link in links], club.tablet("one")
    assert club.games(tablet, *phones) == [latest, old, "", latest]
    club.folder.bin.bring_back(deleted)
    next_game = set_up(tablet, "next-game")
    assert club.games(*phones) == [old, deleted, next_game]


def test_a_tablets_language_and_theme_are_its_own_and_its_lessons_everyones(club):
    (tablet := club.tablet("one")).tap("settings", "theme:light", "language:de")
    tablet.shell.change_settings(lessons=("fuel",))
    shared = club.folder.settings.current()
    assert (shared.theme, shared.language, shared.lessons) == ("dark", None, ("fuel",))
    assert tablet.shell.own_settings == {"theme": "light", "language": "de"}
