"""Where a game stands: the round, the Step, the phases, how far off the end is, and what its rules keep count of."""

from companion.engine.guesses import DECK
from companion.engine.position import Position
from companion.engine.rule import TokenTrack
from companion.ui.kit.blocks import Block, Paragraph
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.page import Steps
from companion.ui.kit.text import Span
from companion.ui.tracks import token_track
from companion.words import guesses, nouns
from companion.words.language import t


def round_and_step(position: Position) -> str:
    number = nouns.round_number(position)
    return t("Round {round} · Step {step}", round=number, step=f"{position.step}{guesses.mark(position, 'step')}")


def phase_steps(position: Position) -> Steps:
    phases = list(position.rules.flow.phases)
    if position.phase not in phases:
        return Steps([nouns.phase(position)], 0, t("Phases"))
    return Steps([nouns.phase(position, name) for name in phases], phases.index(position.phase), t("Phases"))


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


def rule_notes(position: Position, *, with_tracks: bool) -> list[Block]:
    """Gives what the board's own rules keep count of, such as India's houses."""
    found: list[Block] = []
    for rule in position.rules.modules:
        for note in rule.status(position):
            if not isinstance(note, TokenTrack):
                mark = guesses.mark(position, *(f"memo:{memo.key}" for memo in rule.memos))
                found.append(Paragraph(Span(nouns.say(note) + mark, "accent")))
            elif with_tracks:
                found.append(Tracks([token_track(nouns.fuel_kind(position.rules, note.fuel).capitalize(), note)]))
    return found
