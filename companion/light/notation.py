"""Light mode in the notation: its headers and its entries."""

from functools import partial
from typing import Literal

from companion.advice.practice import sample_setup
from companion.components.figures import EDITIONS
from companion.components.names import Names
from companion.components.tables import shipped
from companion.components.text import N_
from companion.engine.moves import Move
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.light.tally import (
    BeginStep,
    Count,
    EndRound,
    Grow,
    LastRound,
    Lead,
    LightSetup,
    SetCount,
    SetFlag,
    SetTies,
    Supply,
)
from companion.record.entries import YES_NO, Notation, bare, notation_class
from companion.record.games import MODES
from companion.record.headers import Headers, OwnBoards, figure_lines, read_deck_name, read_figures, read_seating
from companion.record.syntax import NOTHING, named, number
from companion.record.writing import spell, write_list
from companion.rules.catalogue import VARIANTS
from companion.words import nouns
from companion.words.language import t
from companion.words.moves import memo_value, other_move

MODE, WITH_MONEY = "light", "light with money"
_COUNT_WORDS: dict[Count, str] = {"powered": "supply", "paid": "income", "built": "growth"}
"""Nouns, since the verbs are read as entries."""


def sample(players: int) -> LightSetup:
    return LightSetup(
        board="germany", figures=shipped("germany"), players=sample_setup(players=players).players, regions=()
    )


def read_own_setup(headers: Headers, own: OwnBoards) -> LightSetup:
    edition = headers.one_of("edition", Names(EDITIONS), "classic")
    board, figures = read_figures(headers, edition, "", own)
    money = headers.one_of("mode", Names(MODES), None) == WITH_MONEY
    variant, seating = headers.one_of("variant", Names(VARIANTS), "") or None, read_seating(headers)
    return LightSetup(
        board=board,
        figures=figures,
        edition=edition,
        deck=read_deck_name(headers, edition),
        variant=variant,
        regions=(),
        money=money,
        **seating,
    )


@figure_lines.register
def _figure_lines(setup: LightSetup, whole: bool) -> list[str]:
    return [f"mode: {WITH_MONEY if setup.money else MODE}", *figure_lines.dispatch(Setup)(setup, whole)]


def _count(what: Count, name: str, rest: str) -> Move:
    return SetCount(name, what, None if rest.casefold() == NOTHING else number(rest))


def _flag(what: Literal["last", "scoring"], rest: str) -> Move:
    return SetFlag(what, named(YES_NO, rest, "word") == "yes")


class LightNotation(Notation):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.verbs = {verb: self.verbs[verb] for verb in ("pays", "gets")} | {
            "adds": lambda name, rest: Grow(name, number(rest)),
            "removes": lambda name, rest: Grow(name, -number(rest)),
            "powers": lambda name, rest: Supply(name, number(rest)),
            "leads": lambda name, rest: bare(Lead(name), rest),
        }
        self.holdings |= {word: partial(_count, what) for what, word in _COUNT_WORDS.items()}
        self.settings |= {
            "last": partial(_flag, "last"),
            "scoring": partial(_flag, "scoring"),
            "ties": lambda rest: SetTies(() if rest.casefold() == NOTHING else self.named_players(rest)),
        }
        self.keywords = {
            "catch": self.keywords["catch"],
            "set": self.keywords["set"],
            "step": lambda rest: BeginStep(number(rest)),
            "end": self._end,
            "last": lambda rest: bare(LastRound(), "" if rest.casefold() == "round" else rest),
        }

    def _end(self, rest: str) -> Move:
        return bare(EndRound(), "" if rest.casefold() == "round" else rest)


@notation_class.register
def _notation_class(setup: LightSetup) -> type[Notation]:
    return LightNotation


@spell.register
def _spell_grow(move: Grow) -> str:
    return f"{move.player} {'removes' if move.count < 0 else 'adds'} {abs(move.count)}"


@spell.register
def _spell_supply(move: Supply) -> str:
    return f"{move.player} powers {move.cities}"


@spell.register
def _spell_lead(move: Lead) -> str:
    return f"{move.player} leads"


@spell.register
def _spell_step(move: BeginStep) -> str:
    return f"step {move.step}"


@spell.register
def _spell_end(move: EndRound) -> str:
    return "end round"


@spell.register
def _spell_last(move: LastRound) -> str:
    return "last round"


@other_move.register
def _say_last(move: LastRound) -> str:
    return t("This is the last round.")


@spell.register
def _spell_count(move: SetCount) -> str:
    return f"set {move.player} {_COUNT_WORDS[move.what]} {NOTHING if move.count is None else move.count}"


@spell.register
def _spell_flag(move: SetFlag) -> str:
    return f"set {move.what} {'yes' if move.value else 'no'}"


@spell.register
def _spell_ties(move: SetTies) -> str:
    return f"set ties {write_list(move.players)}"


_LABELS = {
    "powered": N_("Cities powered"),
    "paid": N_("Income paid"),
    "built": N_("Houses built in this round"),
    "last": N_("Last round"),
    "scoring": N_("Final scoring"),
}


@other_move.register
def _say_count(move: SetCount) -> str:
    return f"{move.player} {t(_LABELS[move.what])}: {memo_value(move.count)}"


@other_move.register
def _say_flag(move: SetFlag) -> str:
    return f"{t(_LABELS[move.what])}: {memo_value(move.value)}"


@other_move.register
def _say_ties(move: SetTies) -> str:
    return t("Tied with the player before: {players}", players=nouns.listed(move.players))
