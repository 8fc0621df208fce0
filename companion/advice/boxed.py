"""The plants that the journal shows going into the box. A deck that is no longer counted has forgotten them."""

from companion.engine.deduction import in_sight
from companion.engine.journal import Game
from companion.engine.position import Position


def _in_play(position: Position) -> set[int]:
    """Returns the cards that are in sight, in the deck, or kept aside by a rule."""
    aside = (card for memo in position.rules.memos.values() if memo.kind == "plants" for card in memo.of(position))
    return {*in_sight(position), *position.deck.cards(), *aside}


def boxed(game: Game) -> set[int]:
    """Returns the plants that a chore took out of play. One that was a guess, or has been seen since, is left out."""
    found = set[int]()
    for entry in game.entries:
        if named := {job.facts["plant"] for job in entry.chores if "plant" in job.facts and not job.is_guess}:
            doubted = {job.facts.get("plant") for job in entry.chores if job.is_guess}
            found = (found - named) | (named - doubted - _in_play(entry.position))
        found -= in_sight(entry.position)
    return found
