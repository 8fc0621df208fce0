"""The way to each calculator of Sums, which depends on the phase."""

from companion.ui.sums.sums import PAGES, OneCalculator, Sums


def open_sums(hands, name):
    """Taps from the table or from Sums to the calculator of this name, and gives it."""
    if isinstance(hands.sheet, OneCalculator):
        hands.tap("back")
    if not isinstance(hands.sheet, Sums):
        hands.tap("sums")
    page = next(page for page, (_, names) in PAGES.items() if name in names)
    if hands.sheet.page_name != page:
        hands.tap(f"page:{page}")
    if hands.has(f"tab:{name}"):
        hands.tap(f"tab:{name}")
    return hands.sheet.calculators[name]
