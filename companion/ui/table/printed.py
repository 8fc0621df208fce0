"""The printed tables for a board, a player count and a Step."""

from companion.engine.ruleset import Ruleset
from companion.ui.kit.page import Page, evenly
from companion.ui.kit.text import Span, joined
from companion.words import nouns, reference
from companion.words.language import t


def paint_tables(page: Page, rules: Ruleset, step: int) -> None:
    figures, count = rules.figures, len(rules.setup.players)
    page.say(reference.thresholds(rules), "bold")
    for market, tracks in figures.board.fuel.items():
        page.y += page.look.touch
        tokens = [
            Span(f" {track.refill[count][step - 1]} {nouns.fuel_kind(rules, fuel)} ", f"bold on {fuel}")
            for fuel, track in tracks.items()
        ]
        label = nouns.noun(market) if len(figures.board.fuel) > 1 else t("Refill")
        page.say([Span(f"{label} · {t('Step {step}', step=step)}  ", "muted"), *joined(tokens)])
    page.title(t("Income"))
    across = evenly(len(figures.income), max(1, page.width // 5))
    for first in range(0, len(figures.income), across):
        part = figures.income[first : first + across]
        page.columns(
            [f"{n:>3}" for n in range(first, first + len(part))], [[Span(f"{amount:>3}", "bold") for amount in part]]
        )
