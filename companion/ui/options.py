"""The options that are chosen at setup, and can change during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.components.text import N_
from companion.record.options import Options
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import NumberPad
from companion.ui.kit.sheet import Stack
from companion.words.language import t

LEVELS = {"bookkeeping": N_("Bookkeeping only"), "calculators": N_("Calculators"), "warnings": N_("With warnings")}
LONGEST_GAME = 999
"""Minutes."""


def switch_words() -> dict[bool, str]:
    return {False: t("Off"), True: t("On")}


def option_words(options: Options) -> dict[str, str]:
    """Gives each option's label and value."""
    switch = switch_words()
    return {
        t("Money"): t("Secret") if options.secret else t("Open"),
        t("Advice"): t(LEVELS[options.advice]),
        t("Coach, for new players"): (options.coach and options.pupil) or switch[options.coach],
        t("Clock"): switch[options.clock],
        t("Time limit in minutes"): str(options.minutes or t("none")),
    }


def money_choice(secret: bool | None, choose: Callable[[bool], object]) -> Keys:
    """Gives the choice of open or secret money. While `secret` is None, it asks, with neither answer chosen."""
    label = t("Is money open or secret? The publisher means it to be secret.") if secret is None else t("Money")
    return Keys(choices("secret", {False: t("Open"), True: t("Secret")}, secret, choose), "choice", label)


def option_choices(
    app: Stack, options: Options, change: Callable[[Options], object], players: Sequence[str] = ()
) -> Blocks:
    """Gives every option but money. With `players`, the coach can be given to one of them."""

    def setting(name: str) -> Callable[[object], object]:
        return lambda value: change(replace(options, **{name: value}))

    coach, clock, limit = t("Coach, for new players"), t("Clock"), t("Time limit in minutes")
    levels = {level: t(label) for level, label in LEVELS.items()}
    pupils = {"": t("For everyone"), **{name: name for name in players if name not in options.bots}}
    ask = partial(app.open, NumberPad(limit, setting("minutes"), (0, LONGEST_GAME)))
    minutes = [Key("minutes", f"{limit}: {option_words(options)[limit]}", ask, tone="lesser")] if options.clock else []
    return [
        Keys(choices("advice", levels, options.advice, setting("advice")), "choice", t("Advice")),
        Keys(choices("coach", switch_words(), options.coach, setting("coach"), coach), "choice", coach),
        Keys(choices("pupil", pupils, options.pupil, setting("pupil")), "choice", t("Whom to coach"))
        if options.coach and players
        else None,
        Keys([*choices("clock", switch_words(), options.clock, setting("clock"), clock), *minutes], "choice", clock),
    ]
