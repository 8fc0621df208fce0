"""A saved game in one line."""

from companion.saves.history import Cover
from companion.words import nouns
from companion.words.language import t


def describe(cover: Cover) -> str:
    summary = cover.summary
    result = f"★ {nouns.listed(summary.winners)}" if summary.winners else t("Round {round}", round=summary.round)
    return " · ".join(filter(None, (cover.title, nouns.noun(summary.board), result, nouns.listed(summary.players))))
