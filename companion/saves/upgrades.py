"""Brings the content of a saved game from an earlier format to today's. Nothing else knows the earlier ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

import msgspec

from companion.components.text import N_
from companion.engine.ending import supposed_standings
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import Get, Pay, SetResult
from companion.engine.position import Position, Standing
from companion.record.entries import notation_for, play_lines
from companion.record.records import read_record
from companion.record.writing import spell, write_entry
from companion.saves.shown import corrections, due_kind
from companion.saves.store import Origin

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


def _with_amendments_marked(edits: Sequence[Content]) -> Iterator[Content]:
    """Yields the edits. Format 1 did not mark an amendment, which is an edit that replaces earlier lines."""
    length = 0
    for edit in edits:
        yield edit | {"amends": True} if edit["at"] < length else edit
        length = edit["at"] + len(edit["lines"])


def _with_debts_as_payments(content: Content) -> Content:
    """Turns what the latest amendment of format 2 left `owed` into payments that are still to do.

    The players' money allowed for those already, so each follows an entry that takes it back out.
    """
    edits, cursor = content["edits"], content.get("cursor", 0)
    if not (cursor and (owed := edits[cursor - 1].get("owed"))):
        return content

    def payment(name: str, amount: int) -> str:
        return write_entry(Pay(name, amount, anyway=True) if amount > 0 else Get(name, -amount))

    taken_out = [payment(name, -amount) for name, amount in owed.items() if amount]
    to_do = [payment(name, amount) for name, amount in owed.items() if amount]
    # An edit that is redone starts where this one ended, and so replaces these lines.
    latest = edits[cursor - 1] | {"lines": [*edits[cursor - 1]["lines"], *taken_out, *to_do]}
    past = len(_journal(content)) + len(taken_out)
    return content | {"edits": [*edits[: cursor - 1], latest, *edits[cursor:]], "past": past}


def _final_position(content: Content) -> Position | None:
    now = play_lines(opening, _journal(content))[0].position if (opening := _opening(content)) else None
    return now if now and now.phase == "over" else None


def _with_standings(content: Content) -> Content:
    """Notes the standings as what the save showed. Of its position, these formats give nothing else."""
    summary = content["summary"]
    standings = msgspec.convert(summary.get("standings", ()), tuple[Standing, ...])
    if not standings and summary["winners"] and (now := _final_position(content)):
        # Format 1 kept none. It ranked as today, but took whatever was unknown for 0.
        standings = supposed_standings(now)
        content = content | {"summary": summary | {"standings": msgspec.to_builtins(standings)}}
        if standings == now.standings:
            return content
    if not standings:
        return content
    return content | {"shown": [{"at": len(_journal(content)), "lines": [spell(SetResult(standings))]}]}


def upgraded_cover(content: Content, origin: Origin) -> Content:
    """Returns the content with a date. Format 1 kept none, so the day of the file's last write stands for it."""
    return content | {"date": content.get("date") or date.fromtimestamp(origin.time / 1e9).isoformat()}


def upgraded_history(content: Content, origin: Origin) -> Content:
    """Returns the whole content in today's format."""
    content = upgraded_cover(content, origin) | {"edits": list(_with_amendments_marked(content.get("edits", [])))}
    if any(line.startswith("mode: ") for line in content["headers"]):
        return _with_debts_as_payments(_light_game(content) if origin.format < 3 else content)
    return _with_standings(_with_debts_as_payments(content))
