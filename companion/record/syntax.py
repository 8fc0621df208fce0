"""The small pieces of the notation, as people type them: comments, numbers, lists, heaps of fuel and names."""

import json
import re
from collections import Counter
from collections.abc import Container, Iterable
from functools import cache

from companion.components.card_ids import MARKS, PLUS, CardId, card_id
from companion.components.fuel import FUELS, Fuels
from companion.components.names import Names, fold, tidy
from companion.engine.deck import STEP3
from companion.engine.facts import Refusal
from companion.record import vocabulary as words

NOTHING = "nothing"
LONGEST_LINE = 4000
"""For an entry. Only the headers that hold whole figures are longer."""

_QUOTED = re.compile(r'\sbecause\s+("(?:[^"\\]|\\.)*")', re.IGNORECASE)
_SEPARATOR = re.compile("[,;]")
_SHOWN = 60
_FRACTIONS = {"1/4": "¼", "1/3": "⅓", "1/2": "½", "2/3": "⅔", "3/4": "¾"}
_MARKING_PLUS = "＋"
"""It stands for the plus of a card while a list is split at the other pluses."""
_MARKS = "".join((*MARKS, _MARKING_PLUS))
_TAKES_PLANTS = ("offers", "wins", "scraps", "buys", "draw")
_TAKES_LISTS = ("runs", "sells")


@cache
def _pattern(source: str) -> re.Pattern[str]:
    """Compiles a pattern on first use, since a record in the plain form needs few of them."""
    return re.compile(source, re.IGNORECASE)


def unreadable(what: str, case: str = "", **facts: object) -> Refusal:
    shown = {key: value[:_SHOWN] if isinstance(value, str) else value for key, value in facts.items()}
    return Refusal(f"record.{what}", case, **shown)


@cache
def _before_a_plant() -> re.Pattern[str]:
    def spellings(meanings: tuple[str, ...]) -> str:
        return "|".join(word for word, meaning in (words.VERBS | words.KEYWORDS).items() if meaning in meanings)

    listed = rf"(?:\s*(?:(?:{words.PLANT})\s*)?\d+[{''.join(MARKS[1:])}]?(?:\s*(?:[,;]|{words.AND}))+)*"
    lists = rf"(?:{spellings(_TAKES_LISTS)}|market:?|plants){listed}"
    bid = rf"\s(?:{spellings(('bids',))})\s.+\s(?:{words.CONNECTIVES['on']})"
    return _pattern(rf"(?:(?<![a-z])(?:{spellings(_TAKES_PLANTS)}|{lists})|{bid})\s*(?:(?:{words.PLANT})\s*)?$")


def _without_comment(line: str) -> str:
    text, *rest = line.split("#")
    for after in rest:
        if not (after[:1].isdecimal() and len(text) < LONGEST_LINE and _is_plant_place(text, after)):
            break
        text += after
    return text


def _is_plant_place(before: str, after: str) -> bool:
    """Whether a hash between these two texts marks a plant, and not a comment.

    With no comma before it, as in "runs 10 #13", a number counts as a plant only if no remark follows it.
    """
    if _before_a_plant().search(before):
        return True
    return after.strip(f" .,{_MARKS}").isdecimal() and bool(_before_a_plant().search(f"{before.rstrip()},"))


def clean(line: str) -> str:
    """Returns the line without its comment, spare spaces or closing full stop. A quoted reason may hold a hash."""
    if '"' in line and (quoted := _QUOTED.search(line)) and "#" not in line[: quoted.start()]:
        return f"{tidy(line[: quoted.start()])} because {quoted[1]}"
    if "#" in line:
        line = "" if line.startswith("#") else _without_comment(line)
    return tidy(line).removesuffix(".").removesuffix("。").rstrip()


def closed(line: str) -> str:
    """Guards a name's own full stop against being read as the closing one."""
    return f"{line}." if line.endswith((".", "。")) else line


@cache
def _connective(word: str) -> re.Pattern[str]:
    spellings = words.CONNECTIVES.get(word, word).split("|")
    spaced = "|".join(each for each in spellings if each[0] < "\u2e80")
    unspaced = [each for each in spellings if each[0] >= "\u2e80"]
    return _pattern("|".join([rf"(?:^|\s)(?:{spaced})(?:\s|$)", *unspaced]))


def split(text: str, word: str) -> tuple[str, str | None]:
    """Returns what stands before and after a keyword, in any of its spellings."""
    before, *after = _connective(word).split(text, maxsplit=1)
    return before.strip(" ,;，"), after[0].strip() if after else None


def ends_with(text: str, word: str) -> tuple[str, bool]:
    """Returns the text without a closing keyword, and whether it had one."""
    head, _, last = text.rpartition(" ")
    if last.casefold() in words.CONNECTIVES[word].split("|"):
        return head.rstrip(" ,;"), True
    return text, False


def without_opening(text: str, openings: str) -> str:
    return _pattern(rf"^(?:{openings})(?:\s+|(?<![a-z]))").sub("", text)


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
    return [stripped for item in _SEPARATOR.split(text) if (stripped := item.strip())]


def joined_items(text: str) -> list[str]:
    """Items that "and", "&" or "+" may part as well."""
    return items(_pattern(words.AND).sub(",", text))


def some(text: str) -> list[str]:
    """Returns the items of a list, which must be written out or given as `nothing`."""
    if not (found := items(text)):
        raise unreadable("entry", "incomplete")
    return [] if text.casefold() in words.NOTHING else found


def as_number(text: str) -> int | None:
    if text.isdecimal():
        return int(text) if len(text) <= 6 else None
    match = _pattern(rf"(?:(?:{words.PLANT})\s*)?[$€]?\s*(.+?)\s*(?:[$€]|{words.UNIT})?").fullmatch(text)
    bare = match[1].casefold() if match else ""
    return int(bare) if bare.isdecimal() and len(bare) <= 6 else words.NUMBERS.get(bare)


def number(text: str) -> int:
    if (found := as_number(text)) is None:
        raise unreadable("number", text=text) if text else unreadable("entry", "incomplete")
    return found


def plain_line(text: str) -> str:
    return "".join(filter(is_plain, text))


def signed_number(text: str) -> int:
    return -number(text[1:]) if text.startswith(("-", "−")) else number(text.removeprefix("+"))


def with_fractions(text: str) -> str:
    """Writes "33 1/3" as "33⅓"."""
    return _pattern(r"(?<=\d) (\d/\d(?!\d)|[¼⅓½⅔¾])").sub(lambda found: _FRACTIONS.get(found[1], found[1]), text)


def as_card(text: str) -> CardId | None:
    """Returns the card that the text names, by its number and any mark after it."""
    if text.isdecimal():
        return as_number(text)
    text = with_fractions(text)
    marked = _pattern(rf"(.*\d) ?([{_MARKS}])\s*({words.UNIT})?").fullmatch(text)
    if (found := as_number(marked[1] if marked else text)) is None:
        return None
    return card_id(found, marked[2].replace(_MARKING_PLUS, PLUS) if marked else "")


def card(text: str) -> CardId:
    if not text.isdecimal() and fold(text) in ("step3", "stufe3", "step3card", "thestep3card", "第3时期"):
        return STEP3
    if (found := as_card(text)) is None or found >= STEP3:
        raise (
            unreadable("number", text=text.replace(_MARKING_PLUS, PLUS)) if text else unreadable("entry", "incomplete")
        )
    return found


def _sorting_pluses(item: str, marked: Container[CardId]) -> str:
    """Tells the pluses that mark a card from those that join two. Before a space and a number, it takes a `marked` card."""

    def sorted_plus(found: re.Match[str]) -> str:
        rest = item[found.end() :]
        has_card = found[0][-2] != " " and rest[:1] == " " and card_id(int(found[1]), PLUS) in marked
        is_mark = has_card or _pattern(rf"\s*(?:$|{words.AND}|{words.UNIT})").match(rest)
        return found[1] + _MARKING_PLUS if is_mark else found[0]

    return _pattern(r"(?<!\d)(\d{1,3}) ?\+").sub(sorted_plus, item)


def cards(text: str, marked: Container[CardId] = ()) -> tuple[CardId, ...]:
    found: list[CardId] = []
    for item in some(text):
        parts = [item] if item.isdecimal() else joined_items(_sorting_pluses(with_fractions(item), marked))
        for each in parts:
            spaced = each.split()
            found += map(card, spaced if all(part.rstrip(_MARKS).isdecimal() for part in spaced) else [each])
    return tuple(found)


def named(names: Names, text: str, what: str) -> str:
    if (name := names.find(text)) is None:
        raise unreadable("name", what, text=text, nearest=names.nearest(text))
    return name


def labelled_numbers(parts: Iterable[str], labels: Iterable[str]) -> dict[str, int]:
    """Returns the numbers by their labels. Each part is a label and then its number."""
    names, pairs = Names(labels), (part.rpartition(" ") for part in parts)
    return {named(names, label, "word"): number(value) for label, _, value in pairs}


@cache
def fuel_names(fuels: tuple[str, ...], own: tuple[tuple[str, str], ...] = ()) -> Names:
    """Returns the words for a game's fuels. `own` pairs a fuel with the board's name for it."""
    also = {fuel: words.FUEL_WORDS[fuel].split() for fuel in fuels}
    also["stored coal"] = ["stored coals", "coal from the store", "coal from store", "Lagerkohle"]
    for fuel, name in own:
        also.setdefault(fuel, []).extend([name, *words.FUEL_WORDS[name].split()])
    return Names(also, also)


def _with_digits(text: str) -> str:
    def digits(found: re.Match[str]) -> str:
        return str(words.NUMBERS.get(found[0].casefold(), found[0]))

    return _pattern(r"[a-zäöüß-]+|[零一二两三四五六七八九十]+").sub(digits, text)


def amounts(text: str, names: Names) -> Counter[str]:
    """Amounts of fuel, by the names in `names`. Nothing needs to part them."""
    found = Counter[str]()
    for item in some(text):
        count, _, name = item.partition(" ")
        if count.isdecimal() and name in FUELS:
            found[named(names, name, "fuel")] += number(count)
            continue
        for each in joined_items(_with_digits(item)):
            if not (each[0].isdecimal() and _pattern(r"\D$").search(each)):
                raise unreadable("entry", "fuel", text=each)
            for count, name in _pattern(rf"(\d+)\s*(?:{words.MEASURE})?\s*(\D+)").findall(each):
                found[named(names, name.strip(), "fuel")] += number(count)
    return found


def as_heap(found: Counter[str]) -> Fuels:
    return Fuels._make(found[fuel] + found[f"stored {fuel}"] for fuel in FUELS)


def heap(text: str, names: Names) -> Fuels:
    return as_heap(amounts(text, names))
