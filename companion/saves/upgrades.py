"""Brings the content of a saved game from an earlier format to today's. Nothing else knows the earlier ones."""

from contextlib import suppress
from typing import Any

import msgspec

from companion.components.text import N_
from companion.engine.ending import supposed_standings
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import SetResult
from companion.engine.position import Standing
from companion.record.entries import notation_for, play_lines
from companion.record.headers import MID_GAME
from companion.record.records import read_record
from companion.record.writing import spell, write_entry
from companion.saves.shown import corrections, due_kind

Content = dict[str, Any]

LIGHT_REASON = N_("version 0.2.0 counted it like this")


def _journal(content: Content) -> list[str]:
    lines: list[str] = []
    for edit in content.get("edits", [])[: content.get("cursor", 0)]:
        lines[edit["at"] :] = edit["lines"]
    return lines


def _opening(content: Content) -> Game | None:
    return read_record("\n".join(content["headers"])).game


class _LightJournal:
    """A light game's journal of format 2, with a correction after each entry that is played differently today."""

    def __init__(self, opening: Game) -> None:
        # Light mode is loaded only for the games that need it.
        from companion.light.format2 import Format2

        rules = opening.position.rules
        self.game, self.former, self.notation = opening, Format2(rules), notation_for(rules)
        self.starts = [0]
        """Where each old line starts in the new journal, and where the last one ends."""

    def index(self, old: int) -> int:
        return self.starts[min(old, len(self.starts) - 1)]

    def _add(self, line: str) -> list[str]:
        lines = [line]
        with suppress(Refusal):
            if len(self.game.entries) == self.starts[-1]:
                move = self.notation.read(line)
                wanted, game = self.former.shown_after(self.game.position, move), self.game.play(move)
                lines += map(write_entry, corrections(game.position, wanted, due_kind(game.position), LIGHT_REASON))
                self.game = play_lines(game, lines[1:], self.notation)[0]
        self.starts.append(self.starts[-1] + len(lines))
        return lines

    def edited(self, edit: Content) -> Content:
        at = self.index(edit["at"])
        self.game, self.starts = self.game.until(at), self.starts[: edit["at"] + 1]
        return edit | {"at": at, "lines": [each for line in edit["lines"] for each in self._add(line)]}


def _light_game(content: Content) -> Content:
    # It was played without its variant.
    content = content | {"headers": [line for line in content["headers"] if not line.startswith("variant: ")]}
    if (opening := _opening(content)) is None:
        return content
    journal, edits, cursor = _LightJournal(opening), content.get("edits", []), content.get("cursor", 0)
    in_force = [journal.edited(edit) for edit in edits[:cursor]]
    for key in ("changes", "looks"):
        content[key] = [each | {"after": journal.index(each["after"])} for each in content.get(key, [])]
    if in_force and len(in_force[-1]["lines"]) > len(edits[cursor - 1]["lines"]):
        # Today's chores for that entry would ask for a payment that its correction takes back.
        content["past"] = journal.starts[-1]
    return content | {"edits": [*in_force, *map(journal.edited, edits[cursor:])]}


def _standings_of_format_1(content: Content) -> tuple[Standing, ...]:
    """It kept none. It ranked as today, but for a game taken up in mid-play, where it took the unknown for 0."""
    if not (content["summary"]["winners"] and f"start: {MID_GAME}" in content["headers"]):
        return ()
    now = play_lines(opening, _journal(content))[0].position if (opening := _opening(content)) else None
    return supposed_standings(now) if now and now.phase == "over" else ()


def upgraded(content: Content, number: int) -> Content:
    """Returns the stored content of that format, in today's."""
    if number >= 4:
        return content
    if any(line.startswith("mode: ") for line in content["headers"]):
        return _light_game(content) if number < 3 else content
    # Of the position that they showed, these formats give only the standings.
    stored = msgspec.convert(content["summary"].get("standings", ()), tuple[Standing, ...])
    if standings := stored or _standings_of_format_1(content):
        return content | {"shown": [{"at": len(_journal(content)), "lines": [spell(SetResult(standings))]}]}
    return content
