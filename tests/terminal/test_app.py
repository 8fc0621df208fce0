"""The app in a terminal: keys, the mouse, fields, the focus and time."""

from itertools import count
from time import monotonic

import pytest
from textual import events

from companion.record.options import Options
from companion.terminal.boxes import Target
from companion.ui.kit.pads import TextEntry
from tests.support.games import moment, table, whole_game
from tests.support.headless import StrictDriver
from tests.support.terminal import Clicker, Typist, at_the_terminal
from tests.support.turns import TURNS
from tests.support.user import hands_at
from tests.support.waiting import until


def key(id):
    return Target("key", id)


async def test_enter_presses_the_key_in_focus_and_else_the_primary_one(tmp_path):
    async with at_the_terminal(tmp_path, table(), kind=Typist) as user:
        await user.tab_to(key("plant:5"))
        await user.press("enter")
        assert user.key("plant:5").on and not user.game.entries
        await user.press("enter")
        assert user.game.moves[0].plant == 5


async def test_the_focus_survives_a_move_and_another_sheet(tmp_path):
    async with at_the_terminal(tmp_path, moment(whole_game(count=6), "choose"), kind=Typist) as user:
        before = len(user.game.entries)
        await user.tab_to(key("pass"))
        await user.press("enter", "space")
        assert len(user.game.entries) == before + 2 and user.focus == key("pass")
        await user.tab_to(key("menu"))
        await user.press("enter", "escape")
        assert user.focus == key("menu")


@pytest.mark.parametrize("kind", ["choose", "build", "run"])
async def test_tab_brings_every_key_into_view(tmp_path, kind):
    async with at_the_terminal(tmp_path, TURNS[kind]()) as user:
        await user.searches_done()
        reached = set()
        for _ in user.view.targets():
            await user.press("tab")
            assert user.is_in_view(user.focus)
            reached.add(user.focus)
        assert reached == set(user.view.targets())


async def test_arrows_lead_from_city_to_city_and_on_to_the_desk(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["build"](), kind=Typist) as user:
        await user.tab_to(key("city:Kiel"))
        await user.press(*["down"] * 6)
        assert user.focus.id.startswith("city:") and user.view.panes["map"].corner.y > 0 and user.is_in_view(user.focus)
        await user.press(*["right"] * 8)
        assert user.view.pane_of(user.focus).id in ("controls", "confirmation", "news")


async def test_the_map_pans_and_can_be_seen_whole(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["build"]()) as user:
        assert "Konstanz" not in user.shown
        await user.press(*["shift+down"] * 10)
        assert "Konstanz" in user.shown and "Kiel" not in user.shown
        await user.press("f2")
        assert "Kons" in user.shown and "Kiel" in user.shown


async def test_the_mouse_reaches_a_city_that_is_out_of_view(tmp_path):
    async with at_the_terminal(tmp_path, moment(whole_game("usa", count=6), "build", 20)) as user:
        hidden = next(
            each for each in user.view.panes["map"].box.spots if not user.is_in_view(each) and user.key(each.id)
        )
        await user.tap(hidden.id)
        assert user.key(hidden.id).on or user.shell.notice


async def test_hotkeys_and_shortcuts_are_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    async with at_the_terminal(tmp_path, TURNS["choose"]()) as user:
        await user.press("f1")
        assert all(f"{each.label} {each.hotkey}" in user.shown for each in user.page.shortcuts if each.action)
        await user.use(Target("shortcut", "l"))
        assert type(user.sheet).__name__ == "Timeline"


async def test_a_fold_opens_and_stays_open(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["build"]()) as user:
        listed = key(next(id for id in user.ids() if id.startswith("list:")))
        assert listed not in user.view.targets()
        await user.tap(listed.id)
        assert any(each.id.startswith("list:") for each in user.view.targets())


async def test_a_notice_moves_no_key_and_can_be_closed(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["choose"]()) as user:
        places = {target: user.view.where(target) for target in user.view.targets()}
        user.shell.say("Mind the gap. " * 6, "bad")
        await user.redraw()
        assert "Mind the gap." in user.shown and places == {target: user.view.where(target) for target in places}
        await user.use(Target("notice", ""))
        assert "Mind the gap." not in user.shown


async def test_a_confirmation_that_does_not_fit_shows_the_key_that_commits(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["build"](), size=(80, 8)) as user:
        assert user.view.panes["confirmation"].max_scroll_y and user.is_in_view(key("confirm"))


async def test_undo_stays_under_the_pointer_when_redo_appears(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["run"]()) as user:
        await user.tap("confirm")
        spot = user.view.where(key("undo"))
        await user.tap("undo")
        assert user.has("redo") and user.view.where(key("undo")) == spot


async def test_a_double_click_enters_one_move(tmp_path):
    class Settling(StrictDriver):
        settling = 60

    async with at_the_terminal(tmp_path, game := moment(whole_game(count=6), "choose"), driver=Settling) as user:
        spot = user.view.where(key("pass"))
        for _ in range(2):
            await user.click(*spot.offset)
        assert len(user.game.entries) == len(game.entries) + 1


async def test_quick_typing_arrives_in_order_and_presses_no_hotkey(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        answers = []
        user.shell.open(TextEntry("Name", answers.append, "old"))
        await user.redraw()
        await user.press(*"q?[b]x", "backspace", "space", *"电厂", "left", "!", "enter")
        assert answers == ["q?[b] 电!厂"]


async def test_a_click_beside_a_field_leaves_it_and_one_on_it_returns(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        user.shell.open(TextEntry("Name", print, "Ada"))
        await user.redraw()
        await user.click(1, 20)
        assert user.focus is None
        await user.use(Target("field", "text"))
        await user.press("end", "backspace", "i")
        assert user.sheet.text == "Adi"


async def test_pasted_escape_codes_reach_no_terminal(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        user.shell.open(TextEntry("Name", print))
        await user.redraw()
        user.app.post_message(events.Paste("Ada\x1b[2J\nBo" + "x" * 400))
        await user.pilot.pause()
        assert user.sheet.text.startswith("Ada [2J Box") and len(user.sheet.text) == 300 and "\x1b" not in user.shown


@pytest.mark.parametrize("kind", [Clicker, Typist])
async def test_enter_leads_from_one_name_to_the_next(tmp_path, kind):
    async with at_the_terminal(tmp_path, kind=kind) as user:
        await user.tap("new", "next")
        await user.fill("name:0", "Ada")
        await user.press("enter", *"Bo")
        await user.tap("secret:False", "next", "next", "next")
        assert user.game.setup.players[:2] == ("Ada", "Bo")


async def test_a_long_page_scrolls_by_keys_and_keeps_its_place(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        await user.tap("new", "boards")
        body, top = user.view.panes["body"], user.shown
        await user.press("pagedown")
        assert (corner := body.corner).y > 0 and user.shown != top
        await user.press("?", "escape")
        assert body.corner == corner


async def test_it_follows_the_size_of_the_terminal(tmp_path):
    async with at_the_terminal(tmp_path, TURNS["choose"]()) as user:
        for size in ((140, 50), (8, 3), (80, 24)):
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            assert size == (8, 3) or user.view.panes["foot"].place.bottom_right == size


async def test_it_follows_the_theme(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        await user.tap("settings", "theme:light")
        await user.pilot.pause()
        assert all(segment.style.bgcolor.triplet.red > 200 for segment in user.strips[-2])


async def test_no_color_is_respected(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_the_terminal(tmp_path, TURNS["build"]()) as user:
        styles = {segment.style for strip in user.strips for segment in strip if segment.style}
        colours = {colour.get_truecolor() for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert len(colours) > 2 and all(red == green == blue for red, green, blue in colours)


async def test_ctrl_c_warns_of_moves_that_are_not_saved(tmp_path, monkeypatch):
    class Unsaved:
        def retry(self):
            pass

    async with at_the_terminal(tmp_path) as user:
        await user.tap("settings")
        monkeypatch.setattr(type(user.folder), "unsaved", lambda folder: {"key": Unsaved()})
        monkeypatch.setattr("companion.ui.driver.storage_warning", lambda shell: None)
        await user.press("ctrl+c")
        assert "Some moves are not saved" in user.shown and user.app.return_code is None
        await user.press("ctrl+c")
        assert user.app.return_code == 0


async def test_there_is_no_command_palette(tmp_path):
    async with at_the_terminal(tmp_path) as user:
        await user.press("ctrl+p")
        assert user.app.screen is user.view


async def test_a_move_on_another_screen_is_shown(tmp_path):
    async with at_the_terminal(tmp_path, table()) as user:
        before = user.shown
        hands_at(tmp_path, saved=user.shell.game_key).tap("confirm")
        await until(lambda: user.shown != before)
        assert len(user.game.entries) == 1


async def test_a_search_finishes_on_a_machine_that_keeps_stalling(tmp_path, monkeypatch):
    async with at_the_terminal(tmp_path, table(), Options(coach=True)) as user:
        stalls = count(step=0.002)
        monkeypatch.setattr("textual._time.get_time", lambda: monotonic() + next(stalls))
        monkeypatch.setattr("companion.ui.kit.search.SLICE_SECONDS", -1)
        await user.tap("hint")
        await user.searches_done()
        assert key("follow") in user.view.targets()
