"""The single facts that a page asks for, once its prices depend on them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.advice.pocket.laying import memos_for
from companion.advice.pocket.needs import STEPS, may_be_step2
from companion.components.figures import PLAYER_COUNTS, Figures
from companion.components.tables import editions_of, is_own_box
from companion.engine.memo import Memo, Priced
from companion.ui.kit.blocks import Keys, KeysKind, Note
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.text import Text
from companion.ui.pocket.pocket import Pocket, figures_for
from companion.words import nouns
from companion.words.language import t

COUNT_KEYS = 7
"""From 0 up. One more key leads to the higher counts."""


class Fact(NamedTuple):
    question: str
    keys: list[Key]
    kind: KeysKind = "choice"

    @property
    def is_open(self) -> bool:
        return not any(key.on for key in self.keys)

    def block(self) -> Keys:
        return Keys(self.keys, self.kind, self.question)


def row(keys: list[Key], label: Text = "") -> Keys:
    """Gives counts in a row, each in the same place however many there are."""
    return Keys([*keys, *[None] * (COUNT_KEYS + 1 - len(keys))], "row", label)


def count_keys(
    pocket: Pocket,
    id: str,
    name: str,
    chosen: int | None,
    most: int,
    choose: Callable[[int], object],
    detail: Callable[[int], Text] = lambda _: "",
) -> list[Key]:
    """Gives a key for each of the lowest counts, and one that opens a number pad for the rest."""
    keys = [
        Key(f"{id}:{n}", str(n), partial(choose, n), on=n == chosen, detail=detail(n), name=f"{name}: {n}")
        for n in range(min(most, COUNT_KEYS) + 1)
    ]
    if most > COUNT_KEYS:
        high = chosen if chosen is not None and chosen >= COUNT_KEYS else 0
        pad = partial(pocket.app.open, NumberPad(name, choose, (0, most)))
        below = detail(high) if high else ""
        keys[-1] = Key(f"{id}:more", str(high or "…"), pad, on=bool(high), detail=below, name=f"{name}: {high or '…'}")
    return keys


def yes_or_no(id: str, question: str, answer: bool | None, choose: Callable[[bool], object]) -> Fact:
    return Fact(question, choices(id, {True: t("Yes"), False: t("No")}, answer, choose, question))


def step_names() -> dict[int, str]:
    return {step: t("Step {step}", step=step) for step in STEPS}


def step(pocket: Pocket) -> Fact:
    return Fact(t("Which Step is it?"), choices("step", step_names(), pocket.slate.step, pocket.noter("step")))


def steps(pocket: Pocket) -> list[Fact]:
    """Gives the question for the Step, unless this game has none."""
    return [step(pocket)] if pocket.rules.terms.has_steps else []


def step_key(pocket: Pocket, number: int) -> Key:
    return Key("begun", t("It is Step {step}", step=number), pocket.noting(step=number))


def step2_note(pocket: Pocket) -> Note | None:
    """Gives a reminder once the player's own network has reached the size for Step 2."""
    slate, board = pocket.slate, pocket.board
    basis = board, board.opening(slate), slate.step, slate.players, len(slate.cities or ())
    if not pocket.kept("step2", basis, partial(may_be_step2, board, slate)):
        return None
    question, yes = t("Has Step 2 begun?"), t("Yes")
    return Note(question, "accent", keys=[Key("step2", yes, pocket.noting(step=2), name=f"{question} {yes}")])


def players(pocket: Pocket) -> Fact:
    counts = {count: str(count) for count in PLAYER_COUNTS}
    keys = choices("count", counts, pocket.slate.players, pocket.noter("players"), t("Players"))
    return Fact(t("How many are playing?"), keys, "row")


def _set_edition(pocket: Pocket, name: str) -> None:
    slate = pocket.slate
    if name == slate.edition:
        return
    changed = replace(slate, edition=name, printing="", patch=None, deck="" if is_own_box(name) else slate.deck)
    if is_own_box(name) != is_own_box(slate.edition or editions_of(slate.board)[0]):
        # Another box has other plants and other fuels.
        changed = replace(changed, plants=None, plant=None, stock={}, tracks={}, wanted={})
    pocket.put(changed.within(figures_for(pocket.app.folder.box, changed).board))
    pocket.offer_back(slate, t("That edition has other components, so some entries have gone."))


def edition(pocket: Pocket) -> Fact:
    names = {name: nouns.noun(name) for name in editions_of(pocket.slate.board)}
    keys = choices("edition", names, pocket.slate.edition, partial(_set_edition, pocket))
    return Fact(t("Which edition is it?"), keys)


def edition_for(pocket: Pocket, part: Callable[[Figures], object]) -> Iterator[Fact]:
    """Asks for the edition if it is not known, and this `part` of the figures differs between the board's editions."""
    slate, box = pocket.slate, pocket.app.folder.box

    def differs() -> bool:
        first, *others = (part(box.figures(slate.board, name)) for name in editions_of(slate.board))
        return any(other != first for other in others)

    if not slate.edition and pocket.kept("editions", (slate.board, part), differs):
        yield edition(pocket)


def _set_memo(pocket: Pocket, key: str, value: int) -> None:
    pocket.note(memos={**pocket.slate.memos, key: int(value)})


def memo(pocket: Pocket, asked: Memo[object]) -> Fact:
    id, question, choose = f"memo:{asked.key}", t(asked.question), partial(_set_memo, pocket, asked.key)
    value = pocket.slate.memos.get(asked.key)
    if asked.kind == "number":
        return Fact(question, count_keys(pocket, id, question, value, asked.most, choose), "row")
    return yes_or_no(id, question, None if value is None else bool(value), choose)


def memos(pocket: Pocket, priced: Priced) -> list[Fact]:
    """Gives what the board's rules remember, as far as this kind of price depends on it."""
    return [memo(pocket, each) for each in memos_for(pocket.rules, priced)]
