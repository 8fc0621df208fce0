"""The line under a building turn that ends the game."""

from companion.advice.last_round import Ending, Result, Score
from companion.components.text import N_
from companion.words.language import t

_RESULTS: dict[Result, str] = {
    "wins": N_("You have {score}, and win."),
    "can-win": N_("You have {score}, and can win."),
    "shares": N_("You have {score}, and share the win."),
    "can-share": N_("You have {score}, and can share the win."),
    "money-decides": N_("You have {score}, so money can decide."),
    "can-lose": N_("You have {score}, and can lose."),
    "loses": N_("You have {score}, and lose."),
}


def _rival(score: Score) -> str:
    facts = {"player": score.player, "powered": score.powered, "money": score.money}
    if score.money is None and score.may_build:
        return t("{player} can reach at most {powered} powered.", **facts)
    if score.money is None:
        return t("{player} has {powered} powered.", **facts)
    if score.may_build:
        return t("{player} can reach {powered} powered and {money} Elektro.", **facts)
    return t("{player} has {powered} powered and {money} Elektro.", **facts)


def _own(score: Score, *, is_first: bool) -> str:
    """After a rival's figures, the builder's own need no units."""
    if score.money is None:
        return t("{powered} powered", powered=score.powered)
    if is_first:
        return t("{powered} powered and {money} Elektro", powered=score.powered, money=score.money)
    return t("{powered} and {money}", powered=score.powered, money=score.money)


def ending_line(outcome: Ending) -> str:
    """It is empty while the result depends on what has not been entered."""
    if outcome.own is None:
        return ""
    score = _own(outcome.own, is_first=all(each.money is None for each in outcome.rivals))
    return " ".join([*map(_rival, outcome.rivals), t(_RESULTS[outcome.result], score=score)])
