"""The printed tables for a board, a player count and a Step."""

from companion.engine.ruleset import Ruleset
from companion.ui.kit.blocks import Beside, Blocks, Cell, Column, DataTable, Paragraph, Readouts, Section
from companion.ui.kit.text import Span, Token
from companion.words import nouns, reference
from companion.words.language import t

INCOME_TABLES = 2


def _refill(rules: Ruleset, market: str, step: int) -> Section:
    markets, count = rules.figures.board.fuel, len(rules.setup.players)
    tokens = [
        (nouns.fuel_kind(rules, fuel), Token(fuel, track.refill[count][step - 1], str(track.refill[count][step - 1])))
        for fuel, track in markets[market].items()
    ]
    title = f"{t('Refill')} · {nouns.noun(market)}" if len(markets) > 1 else t("Refill")
    return Section(title, [Readouts(tokens)], note=t("Step {step}", step=step))


def printed_tables(rules: Ruleset, step: int) -> Blocks:
    """Gives the refill and the thresholds beside the income."""
    rows: list[list[Cell]] = [
        [Span(nouns.cities(cities), "muted"), str(amount)] for cities, amount in enumerate(rules.figures.income)
    ]
    each, columns = -(-len(rows) // INCOME_TABLES), [Column(""), Column("", "figure")]
    income = Beside([DataTable(columns, rows[first : first + each]) for first in range(0, len(rows), each)])
    thresholds = Section(t("Steps"), [Paragraph(reference.thresholds(rules), "lead")])
    refills = [_refill(rules, market, step) for market in rules.figures.board.fuel]
    return [Beside([Section("", [*refills, thresholds], is_bare=True), Section(t("Income"), [income])])]
