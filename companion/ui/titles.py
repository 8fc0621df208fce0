"""A saved game in one line."""

from companion.saves.history import History
from companion.words import nouns
from companion.words.language import t


def describe(history: History) -> str:
    summary = history.summary
    result = f"★ {nouns.listed(summary.winners)}" if summary.winners else t("Round {round}", round=summary.round)
    return " · ".join(filter(None, (history.title, nouns.noun(summary.board), result, nouns.listed(summary.players))))
