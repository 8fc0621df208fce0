"""What differs between real computers, and input that is out of all proportion."""

import errno
import os
import socket
import stat
import sys
import unicodedata
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from companion.cli import playing
from companion.record.records import write_record
from companion.saves.files import Files
from companion.saves.folder import Folder
from companion.tablet import serving
from companion.tablet.addresses import addresses
from companion.tablet.gate import Links
from companion.terminal.app import Companion
from companion.words.language import t, use_language
from tests.support.games import new_game
from tests.support.last_game import last_game
from tests.test_command_line import LAKELAND, run


def adapter(name, *ips):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])


def listening_on(host, *, only_v6=False):
    return SimpleNamespace(getsockname=lambda: (host, 8421), getsockopt=lambda *_: only_v6)


def test_the_rooms_address_comes_first_and_only_those_that_are_heard(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("tun0", "10.8.0.6"),
        adapter("VirtualBox Host-Only Network", "192.168.56.1"),
        adapter("wlan0", "10.0.0.23", ("2001:db8::5", 0, 0)),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses(listening_on("0.0.0.0"))[0] == addresses(listening_on("::"))[0] == "10.0.0.23"
    assert addresses(listening_on("::", only_v6=True)) == ["[2001:db8::5]"]


def test_the_code_has_colours_of_its_own():
    code = list(serving.invitation(Links(), ["http://192.168.0.9:8421"]))[1]
    assert all(line.startswith("\x1b[97;40m") for line in code.splitlines())


def test_the_kitty_protocol_is_off_before_textual_starts(tmp_path, monkeypatch):
    monkeypatch.delenv("TEXTUAL_DISABLE_KITTY_KEY", raising=False)
    monkeypatch.setattr(Companion, "run", lambda _: None)
    with pytest.raises(SystemExit):
        playing.start_app(tmp_path)
    assert os.environ.pop("TEXTUAL_DISABLE_KITTY_KEY") == "1"


def test_english_before_german_is_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_US:en:de")
    use_language(None)
    assert t("Bureaucracy") == "Bureaucracy"


def test_the_language_of_windows_is_seen(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    german = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0407))
    monkeypatch.setattr("ctypes.windll", german, raising=False)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        use_language(None)
        word = t("Bureaucracy")
    assert word == "Bürokratie"


def test_commands_speak_the_language_of_settings(tmp_path):
    Folder.at(tmp_path).settings.change(lambda old: replace(old, language="de"))
    assert "Uhrzeigersinn" in run("rules", "auction").output


def test_the_folder_is_synced_after_the_file(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(stat.S_ISDIR(os.fstat(handle).st_mode)))
    Files(tmp_path).write("a.json", b"{}")
    assert synced == [False, True]


@pytest.mark.parametrize("is_refused", [False, True])
def test_macos_flushes_the_drive_unless_the_file_system_refuses(tmp_path, monkeypatch, is_refused):
    calls = []

    def fcntl(handle, command):
        if is_refused:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append((command, (tmp_path / "a.json").exists()))

    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        mac.setattr(os, "fsync", lambda _: calls.append(("plain", (tmp_path / "a.json").exists())))
        Files(tmp_path).write("a.json", b"{}")
    kind = "plain" if is_refused else "full"
    assert calls == [(kind, False), (kind, True)]


def test_a_busy_port_is_given_as_the_cause():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = run("serve", "--host=127.0.0.1", f"--port={busy.getsockname()[1]}")
    assert result.exit_code == 2 and f": {os.strerror(errno.EADDRINUSE)}. Try" in result.output


def test_a_busy_port_is_given_as_the_cause_on_windows(monkeypatch):
    words = "Only one usage of each socket address (protocol/network address/port) is normally permitted"

    def bind(*_):
        raise OSError(10048, words)

    monkeypatch.setattr(socket.socket, "bind", bind)
    result = run("serve", "--host=127.0.0.1")
    assert result.exit_code == 2 and f": {words}. Try" in result.output


def test_a_file_name_that_is_not_utf_8_can_be_checked_and_opened(tmp_path, monkeypatch):
    (file := tmp_path / os.fsdecode(b"K\xf6ln.pgr")).write_text(write_record(new_game()), "utf-8")
    monkeypatch.setattr(Companion, "run", lambda _: None)
    assert [run(*command, file).exit_code for command in (["check"], ["check", "--json"], ["open"])] == [0, 0, 0]
    assert last_game(Folder.at(tmp_path)).history.title.startswith("K")


def test_exports_need_no_redirection_and_utf_16_is_named(tmp_path):
    file = tmp_path / "box.toml"
    assert run("outpost", "export", "--practice", "--output", file).exit_code == 0
    assert run("outpost", "import", file).exit_code == 0
    file.write_text(file.read_text("utf-8"), "utf-16")
    assert "not UTF-8" in run("outpost", "import", file).output


def test_a_megabyte_of_accents_is_refused_without_being_normalised(tmp_path, monkeypatch):
    usual = unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: pytest.fail("slow") if len(text) > 5000 else usual(form, text)
    )
    (file := tmp_path / "game.pgr").write_text(
        write_record(new_game()) + "set Ada cities K" + "\u0301\u0316" * 240_000, "utf-8"
    )
    assert run("check", file).exit_code == 2


def test_of_20000_unknown_links_only_the_first_are_named(tmp_path):
    links = "".join(f"Nowhere{n} = {{ Alder = 1 }}\n" for n in range(20_000))
    (file := tmp_path / "board.toml").write_text(LAKELAND.read_text("utf-8") + links, "utf-8")
    result = run("boards", "check", file)
    assert result.exit_code == 1 and 0 < len(result.output.splitlines()) < 100


@pytest.mark.parametrize("table", ["terms", "rules.shuffled-deck"])
def test_too_few_plugs_for_a_market_are_a_fault(tmp_path, table):
    text = LAKELAND.read_text("utf-8")
    text = (
        text.replace("[terms]", "[terms]\nplugs_up_to = 5") if table == "terms" else f"{text}[{table}]\nplugs_up_to = 5"
    )
    (file := tmp_path / "board.toml").write_text(text, "utf-8")
    result = run("boards", "check", file)
    assert result.exit_code == 1 and "plugs_up_to" in result.output


def test_the_site_says_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = run("site", tmp_path / "site")
    assert result.exit_code == 2 and "Install Node.js" in result.output and not (tmp_path / "site").exists()
