"""The top line of a game's screen: the round, the Step, the phases, and how far off the end is."""

from collections.abc import Iterable

from companion.engine.position import Position
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, joined, width
from companion.words import nouns
from companion.words.language import t


def distances(position: Position) -> list[str]:
    sizes, found = position.rules.sizes, []
    if position.phase == "over":
        return []
    if position.step == 1 and sizes.has_steps and sizes.cities_start_step2:
        found.append(t("Step 2 in {count}", count=max(0, sizes.step2_cities - position.most_cities)))
    found.append(t("End in {count}", count=max(0, sizes.end_cities - position.most_cities)))
    if position.market or position.deck.piles:
        found.append(t("Deck {count}", count=position.deck.size() if position.deck.counted else "?"))
    return found


def paint_status(frame: Frame, position: Position, notes: Iterable[str]) -> None:
    say_status(page := frame.page(frame.width - 2, "panel"), position, notes)
    frame.top(page)


def say_status(page: Page, position: Position, notes: Iterable[str]) -> None:
    number = "?" if "round" in position.unknown else position.round
    left = Span(t("Round {round} · Step {step}", round=number, step=position.step), "bold")
    right = Span(" · ".join(notes), "muted")
    now = Span(f" {nouns.phase(position)} ", "bold on chosen")
    phases = [
        now if name == position.phase else Span(nouns.phase(position, name), "muted")
        for name in position.rules.flow.phases
    ]
    status = joined([left, *phases], "  ")
    if width([*status, right]) + 2 > page.width or position.phase == "over":
        status = joined([left, now], " ")
    if width([*status, right]) < page.width:
        page.put(page.width - width(right), page.y, right)
        page.say(status)
    else:
        page.say([*status, " ", right])
