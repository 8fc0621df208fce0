"""A saved game in one line."""

from companion.saves.history import Cover
from companion.words import nouns
from companion.words.language import t


def describe(cover: Cover) -> str:
    summary = cover.summary
    result = f"★ {nouns.listed(summary.winners)}" if summary.winners else t("Round {round}", round=summary.round)
    title = f"{cover.title} ({t('from a backup')})".strip() if cover.is_copy else cover.title
    return " · ".join(filter(None, (title, nouns.noun(summary.board), result, nouns.listed(summary.players))))


TITLE_LIMIT = 60
"""Letters in a game's title or an event's name."""
