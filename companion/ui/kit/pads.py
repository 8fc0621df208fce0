"""Small sheets that ask for one thing. Each closes when `done` accepts the answer, and stays if it raises."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from companion.ui.kit.blocks import Blocks, Field, Keys, KeysKind, Paragraph, Readouts, Section, Stepper
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.page import PageKind
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Icon, Span, Text, harmless, length, plain
from companion.words.language import t

T = TypeVar("T")
V = TypeVar("V")


def digit_keys(press: Callable[[str], object]) -> Keys:
    digits = [Key(f"digit:{digit}", digit, partial(press, digit)) for digit in "1234567890"]
    erase = Key("digit:erase", Icon("delete", t("Erase")), partial(press, "\b"), tone="lesser")
    return Keys([*digits[:9], None, digits[9], erase], "digits")


def after_typing(digits: str, letter: str, longest: int = 4) -> str:
    if letter == "\b":
        return digits[:-1]
    if not (letter.isascii() and letter.isdigit()):
        return digits
    return digits + letter if len(digits) < longest else letter


def stepper(
    id: str,
    label: Text,
    value: Text,
    less: Action | None,
    more: Action | None,
    hotkey: str = "",
    edit: Action | None = None,
    name: str = "",
) -> Stepper:
    """Gives a stepper whose keys are `id-`, `id` and `id+`. The hotkey adds one, and with Shift takes one away.

    The keys' spoken names begin with the `name`, or else with the label.
    """
    name = name or plain(label)
    return Stepper(
        label,
        value,
        Key(f"{id}-", "−", less, hotkey.upper(), name=f"{name} −"),
        Key(f"{id}+", "+", more, hotkey, name=f"{name} +"),
        Key(id, value, edit, name=f"{name}: {plain(value)}") if edit else None,
    )


def counter(
    id: str,
    label: Text,
    value: int | None,
    limits: tuple[int, int],
    change: Callable[[int], object],
    edit: Action | None = None,
    name: str = "",
) -> Stepper:
    """Gives a stepper for a number between these limits. One that is unknown counts up from the lower."""
    if value is None:
        return stepper(id, label, "?", None, partial(change, limits[0]), edit=edit, name=name)
    less = partial(change, value - 1) if value > limits[0] else None
    more = partial(change, value + 1) if value < limits[1] else None
    return stepper(id, label, str(value), less, more, edit=edit, name=name)


def toggled(values: Sequence[V], value: V) -> list[V]:
    kept = [each for each in values if each != value]
    return kept if len(kept) < len(values) else [*kept, value]


class Question(Sheet, Generic[T]):
    kind: ClassVar[PageKind] = "question"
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
    drafted: ClassVar[Kinds] = {"digits": str}

    def __init__(self, title: str, done: Callable[[int], object], limits: tuple[int, int] = (0, 999)) -> None:
        super().__init__(title, done)
        self.limits, self.digits = limits, ""

    def typed(self, letter: str) -> None:
        self.digits = after_typing(self.digits, letter)

    def shown(self) -> str:
        return self.digits

    def body(self) -> Blocks:
        limits = t("From {low} to {high}", low=self.limits[0], high=self.limits[1])
        return [Section("", [Readouts([(limits, self.shown() or Span("–", "muted"))]), digit_keys(self.typed)])]

    def actions(self) -> Iterable[Key]:
        fits = self.digits and self.limits[0] <= int(self.digits) <= self.limits[1]
        return [self.ok(int(self.digits) if fits else None)]


class TextEntry(Question[str]):
    drafted: ClassVar[Kinds] = {"text": str}

    def __init__(self, title: str, done: Callable[[str], object], text: str = "", hint: str = "") -> None:
        super().__init__(title, done)
        self.text, self.hint = harmless(text), hint

    def _submit(self) -> None:
        self.answer(self.text)

    def body(self) -> Blocks:
        """Gives the field with its key right below, clear of an on-screen keyboard."""
        field = Field(
            "text", self.title, self.text, self.setter("text"), self._submit, hint=self.hint, takes_focus=True
        )
        return [Section("", [field, Keys([Key("ok", t("OK"), self._submit, primary=True)])])]


class Menu(Question[T]):
    def __init__(self, title: str, done: Callable[[T], object], options: Mapping[T, Text]) -> None:
        super().__init__(title, done)
        self.options = options

    def body(self) -> Blocks:
        keys = [Key(f"pick:{value}", label, partial(self.answer, value)) for value, label in self.options.items()]
        longest = max((length(key.spoken) for key in keys), default=0)
        kind: KeysKind = "numbers" if longest <= 3 else "choice" if longest <= 24 else "list"
        return [Section("", [Keys(keys, kind)])]


class Counts(Question[list[int]]):
    """Several numbers, each with a stepper and a number pad."""

    limits = (0, 99)
    drafted: ClassVar[Kinds] = {"values": list[int]}

    def __init__(self, title: str, done: Callable[[list[int]], object], values: Sequence[tuple[str, int]]) -> None:
        super().__init__(title, done)
        self.labels, self.values = [label for label, _ in values], [value for _, value in values]

    def _counter(self, at: int) -> Stepper:
        label, change = self.labels[at], partial(self.values.__setitem__, at)
        pad = self.opener(NumberPad, label, change, self.limits)
        return counter(f"count:{at}", label, self.values[at], self.limits, change, pad)

    def body(self) -> Blocks:
        return [Section("", [self._counter(at) for at in range(len(self.values))])]

    def actions(self) -> Iterable[Key]:
        return [self.ok(self.values)]


class NumberList(Question[tuple[int, ...]]):
    """A series of printed numbers. Add with nothing typed repeats the last, as tracks often do."""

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

    def body(self) -> Blocks:
        add = Key("add", t("Add") if self.digits or not self.numbers else t("Repeat"), self._add, ",")
        entered = Paragraph([" ".join(map(str, self.numbers)), Span(f" {self.digits}_", "accent")], "lead")
        return [
            Section("", [digit_keys(self.typed), Keys([add])]),
            Section(t("Entered: {count}", count=len(self.numbers)), [entered]),
        ]

    def actions(self) -> Iterable[Key]:
        pending = [int(self.digits)] if self.digits else []
        return [Key("clear", t("Clear"), self.numbers.clear, tone="lesser"), self.ok((*self.numbers, *pending))]
