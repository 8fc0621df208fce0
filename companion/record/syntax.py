"""The small pieces of the notation: numbers, lists, heaps of fuel and names."""

import json
import re
from collections.abc import Iterable

from companion.components.fuel import FUELS, NO_FUEL, Fuels
from companion.components.names import Names, tidy
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal

NOTHING = "nothing"
_FUELS = Names(FUELS, {"garbage": ["trash"]})
_QUOTED = re.compile(r'\sbecause\s+("(?:[^"\\]|\\.)*")', re.IGNORECASE)
_SHOWN = 60


def unreadable(what: str, case: str = "", **facts: object) -> Refusal:
    shown = {key: value[:_SHOWN] if isinstance(value, str) else value for key, value in facts.items()}
    return Refusal(f"record.{what}", case, **shown)


def clean(line: str) -> str:
    """Without its comment, spare spaces or closing full stop. A quoted reason may hold a hash."""
    cut = line.find("#")
    if (quoted := _QUOTED.search(line)) and (cut < 0 or quoted.start() < cut):
        return f"{tidy(line[: quoted.start()])} because {quoted[1]}"
    return tidy(line.partition("#")[0]).removesuffix(".").rstrip()


def closed(line: str) -> str:
    """Guards a name's own full stop against being read as the closing one."""
    return f"{line}." if line.endswith(".") else line


def split(text: str, word: str) -> tuple[str, str | None]:
    """What stands before and after a keyword."""
    before, *after = re.split(rf"(?:^|\s){word}(?:\s|$)", text, maxsplit=1, flags=re.IGNORECASE)
    return before.strip(" ,;"), after[0] if after else None


def is_plain(text: str) -> bool:
    """Whether a file can hold it unescaped. The replacement character there means a wrong encoding."""
    return text.isprintable() and "\ufffd" not in text


def reason(text: str | None) -> str:
    try:
        said = str(json.loads(text)) if text and text.startswith('"') else text or ""
    except ValueError:
        said = text or ""
    return said.encode(errors="replace").decode()


def items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def some(text: str) -> list[str]:
    """A list that must be written out, or as `nothing`."""
    if not (found := items(text)):
        raise unreadable("entry", "incomplete")
    return [] if text.casefold() == NOTHING else found


def number(text: str) -> int:
    if not re.fullmatch(r"\d{1,6}", text):
        raise unreadable("number", text=text) if text else unreadable("entry", "incomplete")
    return int(text)


def card(text: str) -> int:
    if text.casefold().replace(" ", "") == "step3":
        return STEP3
    if (found := number(text)) >= STEP3:
        raise unreadable("number", text=text)
    return found


def cards(text: str) -> tuple[int, ...]:
    return tuple(map(card, some(text)))


def named(names: Names, text: str, what: str) -> str:
    if (name := names.find(text)) is None:
        raise unreadable("name", what, text=text, nearest=names.nearest(text))
    return name


def labelled_numbers(parts: Iterable[str], labels: Iterable[str]) -> dict[str, int]:
    """Each part is a label and then its number."""
    names, pairs = Names(labels), (part.rpartition(" ") for part in parts)
    return {named(names, label, "word"): number(value) for label, _, value in pairs}


def fuel_name(text: str) -> str:
    return named(_FUELS, text, "fuel")


def heap(text: str) -> Fuels:
    total = NO_FUEL
    for item in some(text):
        if not (match := re.fullmatch(r"(\d+)\s*(\D+)", item)):
            raise unreadable("entry", "fuel", text=item)
        total = total.plus(NO_FUEL.having(fuel_name(match[2]), number(match[1])))
    return total


def write_card(value: int) -> str:
    return "step3" if value == STEP3 else str(value)


def write_list(values: Iterable[object]) -> str:
    return ", ".join("step3" if value == STEP3 else str(value) for value in values) or NOTHING


def write_heap(fuel: Fuels) -> str:
    return write_list(f"{count} {name}" for name, count in fuel.named())
