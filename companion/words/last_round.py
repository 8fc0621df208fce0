"""The line under a building turn that ends the game."""

from collections.abc import Iterator

from companion.advice.last_round import Ending, Result, Score
from companion.components.text import N_
from companion.words import guesses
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
_STILL: dict[Result, str] = {
    "wins": N_("You can still win, with {score}."),
    "can-win": N_("You can still win, with {score}."),
    "shares": N_("You can still share the win, with {score}."),
    "can-share": N_("You can still share the win, with {score}."),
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


def _own_score(score: Score, *, is_first: bool) -> str:
    """Words the builder's own score. After a rival's figures it needs no units."""
    if score.money is None:
        return t("{powered} powered", powered=score.powered)
    if is_first:
        return t("{powered} powered and {money} Elektro", powered=score.powered, money=score.money)
    return t("{powered} and {money}", powered=score.powered, money=score.money)


def _within_reach(best: Score, result: Result, *, is_first: bool) -> str:
    if best.may_build:
        return t("You can reach at most {powered} powered.", powered=best.powered)
    return t(_STILL.get(result, N_("You can reach {score}.")), score=_own_score(best, is_first=is_first))


def _sentences(outcome: Ending) -> Iterator[str]:
    better = outcome.better
    yield from map(_rival, outcome.rivals)
    if outcome.result == "short":
        yield t("You cannot pay for these cities.")
    elif outcome.own:
        text = N_("So far you have {score}.") if better and outcome.result == "loses" else _RESULTS[outcome.result]
        yield t(text, score=_own_score(outcome.own, is_first=all(each.money is None for each in outcome.rivals)))
    if better and better.own and better.result != "loses":
        yield _within_reach(better.own, better.result, is_first=outcome.own is None)
    if guessed := (better or outcome).guessed:
        yield guesses.line(guessed)


def ending_line(outcome: Ending) -> str:
    """Says how the game would end. It is empty while the result depends on what has not been entered."""
    return " ".join(_sentences(outcome))
