"""The options that are chosen at setup, and can change during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.components.text import N_
from companion.record.options import Options
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Stack, choices
from companion.words.language import t

LEVELS = {"bookkeeping": N_("Bookkeeping only"), "calculators": N_("Calculators"), "warnings": N_("With warnings")}
LONGEST_GAME = 999
"""Minutes."""


def option_words(options: Options) -> dict[str, str]:
    """Each option's label and value."""

    def switch(is_on: bool) -> str:
        return t("On") if is_on else t("Off")

    return {
        t("Money"): t("Secret") if options.secret else t("Open"),
        t("Advice"): t(LEVELS[options.advice]),
        t("Coach, for new players"): (options.coach and options.pupil) or switch(options.coach),
        t("Clock"): switch(options.clock),
        t("Time limit in minutes"): str(options.minutes or t("none")),
    }


def paint_money(page: Page, secret: bool | None, choose: Callable[[bool], object]) -> None:
    """While `secret` is None, it asks, with neither answer chosen."""
    if secret is None:
        page.say(t("Is money open or secret? The publisher means it to be secret."), "bold accent")
    else:
        page.label(t("Money"))
    page.keys(choices("secret", {False: t("Open"), True: t("Secret")}, secret, choose))


def paint_options(
    page: Page, app: Stack, options: Options, change: Callable[[Options], object], players: Sequence[str] = ()
) -> None:
    """Paints every option but money. With `players`, the coach can be given to one of them."""

    def setting(name: str) -> Callable[[object], object]:
        return lambda value: change(replace(options, **{name: value}))

    switch = {False: t("Off"), True: t("On")}
    page.label(t("Advice"))
    page.keys(
        choices("advice", {level: t(label) for level, label in LEVELS.items()}, options.advice, setting("advice"))
    )
    page.label(t("Coach, for new players"))
    page.keys(choices("coach", switch, options.coach, setting("coach")))
    if options.coach and players:
        pupils = {"": t("For everyone"), **{name: name for name in players if name not in options.bots}}
        page.keys(choices("pupil", pupils, options.pupil, setting("pupil")))
    page.label(t("Clock"))
    title = t("Time limit in minutes")
    ask = partial(app.open, NumberPad(title, setting("minutes"), (0, LONGEST_GAME))) if options.clock else None
    page.keys(
        [
            *choices("clock", switch, options.clock, setting("clock")),
            Key("minutes", f"{title}: {option_words(options)[title]}", ask),
        ]
    )
