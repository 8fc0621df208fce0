"""Light mode in the notation: its headers and its entries."""

from companion.advice.practice import sample_setup
from companion.components.figures import EDITIONS
from companion.components.names import Names
from companion.components.tables import shipped
from companion.engine.moves import Move
from companion.engine.ruleset import Ruleset
from companion.engine.setup import Setup
from companion.light.tally import BeginStep, EndRound, Grow, LastRound, Lead, LightSetup, Supply
from companion.record.entries import Notation, bare, notation_class
from companion.record.games import MODES
from companion.record.headers import Headers, OwnBoards, figure_lines, read_deck_name, read_figures, read_seating
from companion.record.syntax import number
from companion.record.writing import spell
from companion.rules.catalogue import VARIANTS
from companion.words.language import t
from companion.words.moves import other_move

MODE, WITH_MONEY = "light", "light with money"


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


class LightNotation(Notation):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.verbs = {verb: self.verbs[verb] for verb in ("pays", "gets")} | {
            "adds": lambda name, rest: Grow(name, number(rest)),
            "removes": lambda name, rest: Grow(name, -number(rest)),
            "powers": lambda name, rest: Supply(name, number(rest)),
            "leads": lambda name, rest: bare(Lead(name), rest),
        }
        self.keywords = {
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
