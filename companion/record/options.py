"""How a table uses the app for one game. None of it changes the rules, but it travels with the game."""

from typing import Literal, cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.components.names import Names
from companion.record import syntax

Level = Literal["easy", "good", "expert"]
Advice = Literal["bookkeeping", "calculators", "warnings"]

_SWITCHES = ("secret", "coach", "practice", "clock")


class Options(Struct, frozen=True, omit_defaults=True):
    secret: bool = False
    advice: Advice = "calculators"
    coach: bool = False
    bots: dict[str, Level] = {}
    seed: int | None = None
    """With a seed, the app deals the cards."""
    practice: bool = False
    clock: bool = False
    minutes: int = 0
    """The game's time limit; 0 for none."""
    pupil: str = ""
    """The one player whom the coach teaches. With none, it teaches the table."""

    @property
    def counts(self) -> bool:
        """Whether the game belongs in the statistics. Before `practice` existed, such games had a dealer and computers."""
        return not (self.practice or (self.bots and self.seed is not None))


def option_lines(options: Options) -> dict[str, str]:
    said = [name for name in _SWITCHES if getattr(options, name)]
    if options.advice != Options().advice:
        said.append(options.advice)
    if options.minutes:
        said.append(f"minutes {options.minutes}")
    if options.seed is not None:
        said.append(f"dealer {options.seed}")
    bots = (f"{name} {level}" for name, level in options.bots.items())
    return {"options": ", ".join(said), "computers": ", ".join(bots), "pupil": options.pupil}


def read_options(text: str) -> Options:
    options, names = Options(), Names((*_SWITCHES, *get_args(Advice), "minutes", "dealer"))
    for item in syntax.items(text):
        typed, _, value = item.partition(" ")
        word = syntax.named(names, typed, "word")
        if word == "dealer":
            options = replace(
                options, seed=int(value) if value.isdecimal() and len(value) < 20 else syntax.number(value)
            )
        elif word == "minutes":
            options = replace(options, minutes=syntax.number(value))
        else:
            options = replace(options, **({word: True} if word in _SWITCHES else {"advice": word}))
    return options


def read_computers(text: str, players: tuple[str, ...]) -> dict[str, Level]:
    pairs = (item.rpartition(" ") for item in syntax.items(text))
    levels, names = Names(get_args(Level)), Names(players)
    return {
        syntax.named(names, name, "player"): cast("Level", syntax.named(levels, level, "word"))
        for name, _, level in pairs
    }
