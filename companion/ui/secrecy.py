"""Keeping secret money out of what everyone at the table can read."""

from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move, SetMoney
from companion.record.entries import write_entry
from companion.ui.pieces import HIDDEN


def discreet(refusal: Refusal, secret: bool) -> Refusal:
    if secret and "money" in refusal.facts:
        return Refusal(refusal.rule, refusal.case, **{**refusal.facts, "money": HIDDEN})
    return refusal


def entry_text(move: Move, secret: bool) -> str:
    return f"set {move.player} money {HIDDEN}" if secret and isinstance(move, SetMoney) else write_entry(move)


def is_public(job: Chore, secret: bool) -> bool:
    return not (secret and isinstance(job.facts.get("move"), SetMoney))
