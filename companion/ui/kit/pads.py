"""Small sheets that ask for one thing. Each closes when `done` accepts the answer, and stays if it raises."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual.geometry import Region

from companion.ui.kit.drafting import Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span, Text
from companion.words.language import t

T = TypeVar("T")
V = TypeVar("V")
LONGEST_TEXT = 300


def digit_keys(page: Page, press: Callable[[str], object]) -> None:
    digits = [Key(f"digit:{digit}", digit, partial(press, digit)) for digit in "1234567890"]
    page.keys([*digits[:9], Key("digit:erase", "⌫", partial(press, "\b")), digits[9]], 3)


def after_typing(digits: str, letter: str, longest: int = 4) -> str:
    if letter == "\b":
        return digits[:-1]
    if not (letter.isascii() and letter.isdigit()):
        return digits
    return digits + letter if len(digits) < longest else letter


class Question(Sheet, Generic[T]):
    is_passage = True

    def __init__(self, title: str, done: Callable[[T], object]) -> None:
        super().__init__()
        self.title, self.done = title, done

    def heading(self) -> str:
        return self.title

    def answer(self, value: T) -> None:
        self.done(value)
        self.app.close(self)

    def ok(self, value: T | None) -> Key:
        return Key("ok", t("OK"), None if value is None else partial(self.answer, value), primary=True)


class NumberPad(Question[int]):
    widest = 32
    drafted: ClassVar[Kinds] = {"digits": str}

    def __init__(self, title: str, done: Callable[[int], object], limits: tuple[int, int] = (0, 999)) -> None:
        super().__init__(title, done)
        self.limits, self.digits = limits, ""

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter)

    def paint(self, page: Page) -> None:
        page.say(
            [Span(f" {self.digits or '_':>4} ", "bold on chosen"), Span("  {} … {}".format(*self.limits), "muted")]
        )
        page.gap()
        digit_keys(page, self.typed)
        page.gap()
        fits = self.digits and self.limits[0] <= int(self.digits) <= self.limits[1]
        page.keys([self.ok(int(self.digits) if fits else None)])


def harmless(text: str) -> str:
    """Escape codes from a file must not reach the terminal through a field."""
    return "".join(letter if letter.isprintable() or letter == "\u200d" else " " for letter in text[:LONGEST_TEXT])


class TextEntry(Question[str]):
    """The app lays Textual's `Input` over `frame.field`, or a page its own field."""

    drafted: ClassVar[Kinds] = {"text": str}

    def __init__(self, title: str, done: Callable[[str], object], text: str = "", hint: str = "") -> None:
        super().__init__(title, done)
        self.text, self.hint = harmless(text), hint

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        frame.field = Region(1, frame.free.y + 1, frame.width - 2, 3)
        # The keys stay near the top, clear of an on-screen keyboard.
        page = frame.page(frame.width - 2)
        page.keys([Key("ok", t("OK"), lambda: self.answer(self.text), primary=True)])
        page.label(self.hint)
        frame.pane("body", page, frame.free.shrink((4, 0, 0, 0)))


class Menu(Question[T]):
    def __init__(self, title: str, done: Callable[[T], object], options: Mapping[T, Text]) -> None:
        super().__init__(title, done)
        self.options = options

    def paint(self, page: Page) -> None:
        page.keys(Key(f"pick:{value}", label, partial(self.answer, value)) for value, label in self.options.items())


class Counts(Question[list[int]]):
    """Several numbers, each with a stepper, and a number pad behind its label."""

    widest = 56
    limits = (0, 99)
    drafted: ClassVar[Kinds] = {"values": list[int]}

    def __init__(self, title: str, done: Callable[[list[int]], object], values: Sequence[tuple[str, int]]) -> None:
        super().__init__(title, done)
        self.labels, self.values = [label for label, _ in values], [value for _, value in values]

    def paint(self, page: Page) -> None:
        for at, (label, value) in enumerate(zip(self.labels, self.values, strict=True)):
            change = partial(self.values.__setitem__, at)
            page.count(
                f"count:{at}", label, value, self.limits, change, self.opener(NumberPad, label, change, self.limits)
            )

    def actions(self) -> Iterable[Key]:
        return [self.ok(self.values)]


def toggled(values: Sequence[V], value: V) -> list[V]:
    kept = [each for each in values if each != value]
    return kept if len(kept) < len(values) else [*kept, value]


class NumberList(Question[tuple[int, ...]]):
    """A row of printed numbers. Add with nothing typed repeats the last, as tracks often do."""

    drafted: ClassVar[Kinds] = {"numbers": list[int], "digits": str}

    def __init__(self, title: str, done: Callable[[tuple[int, ...]], object], numbers: Sequence[int]) -> None:
        super().__init__(title, done)
        self.numbers, self.digits = list(numbers), ""

    def typed(self, letter: str) -> None:
        if letter in " ,":
            self._add()
        elif letter == "\b" and not self.digits:
            del self.numbers[-1:]
        else:
            self.digits = after_typing(self.digits, letter, 3)

    def _add(self) -> None:
        self.numbers += [int(self.digits)] if self.digits else self.numbers[-1:]
        self.digits = ""

    def paint(self, page: Page) -> None:
        digit_keys(page, self.typed)
        page.keys([Key("add", t("Add") if self.digits or not self.numbers else t("Repeat"), self._add, ",")])
        page.gap()
        page.say(
            [
                Span(f"({len(self.numbers)}) ", "muted"),
                " ".join(map(str, self.numbers)),
                Span(f" {self.digits}_", "bold accent"),
            ]
        )

    def actions(self) -> Iterable[Key]:
        pending = [int(self.digits)] if self.digits else []
        return [Key("clear", t("Clear"), self.numbers.clear), self.ok((*self.numbers, *pending))]
