"""The top line of a game's screen: the round, the Step, the phases, and how far off the end is."""

from collections.abc import Iterable

from companion.engine.guesses import DECK
from companion.engine.position import Position
from companion.engine.rule import TokenTrack
from companion.ui.kit.frame import Frame
from companion.ui.kit.page import Page
from companion.ui.kit.text import Span, joined, width
from companion.ui.tracks import paint_token_track
from companion.words import guesses, nouns
from companion.words.language import t


def distances(position: Position) -> list[str]:
    terms, found = position.rules.terms, []
    if position.phase == "over":
        return []
    if position.step == 1 and terms.has_steps and terms.cities_start_step2:
        found.append(t("Step 2 at {count} cities", count=terms.step2_cities))
    else:
        found.append(t("End at {count} cities", count=terms.end_cities))
    if position.market or position.deck.piles:
        size = f"{position.deck.size()}{guesses.mark(position, DECK)}" if position.deck.counted else "?"
        found.append(t("Deck {count}", count=size))
    return found


def paint_status(frame: Frame, position: Position, notes: Iterable[str]) -> None:
    say_status(page := frame.page(frame.width - 2, "panel"), position, notes)
    frame.top(page)


def say_status(page: Page, position: Position, notes: Iterable[str]) -> None:
    number = "?" if "round" in position.unknown else position.round
    step = f"{position.step}{guesses.mark(position, 'step')}"
    left = Span(t("Round {round} · Step {step}", round=number, step=step), "bold")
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


def paint_rule_notes(page: Page, position: Position, *, with_tracks: bool) -> None:
    """Says what the board's own rules keep count of, such as India's houses."""
    for rule in position.rules.modules:
        for note in rule.status(position):
            if not isinstance(note, TokenTrack):
                page.say(
                    nouns.say(note) + guesses.mark(position, *(f"memo:{memo.key}" for memo in rule.memos)), "accent"
                )
            elif with_tracks:
                paint_token_track(page, note)
