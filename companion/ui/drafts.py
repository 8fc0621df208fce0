"""A new game while it is being set up, and the steps that ask for it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec.structs import replace

from companion.components.figures import PLAYER_COUNTS
from companion.components.names import tidy
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS, HOUSE_RULE_RANGES, HouseRules, Setup
from companion.record.options import Level, Options
from companion.record.records import Notes
from companion.saves.own_box import OwnBox
from companion.saves.sitting import Origin
from companion.scorekeeper.carrying import Carried
from companion.ui import screens
from companion.ui.kit.blocks import Blocks
from companion.ui.kit.drafting import Data, Drafted, Kinds
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.page import PageKind, Steps
from companion.ui.shell import Screen, Shell
from companion.words import nouns
from companion.words.language import t

Stage = Literal["board", "players", "own", "lay-out"]
"""The steps of a setup. What its "own" step asks depends on the game."""


COMPUTER_NAMES = ("Joule", "Watt", "Volt", "Ampere", "Ohm", "Tesla", "Farad", "Kelvin")
"""One for each of the `COLOURS`."""


def computer_name(colour: str) -> str:
    return COMPUTER_NAMES[COLOURS.index(colour)]


@dataclass(eq=False)
class Chair:
    colour: str
    typed: str = ""
    bot: Level | None = None

    @property
    def name(self) -> str:
        return tidy(self.typed) or self.usual_name

    @property
    def usual_name(self) -> str:
        return computer_name(self.colour) if self.bot else nouns.noun(self.colour)

    def seat(self, bot: Level | None) -> None:
        """Gives the chair to a person or a computer. A name that the app chose does not stay behind."""
        self.typed, self.bot = "" if self.name == self.usual_name else self.typed, bot


@dataclass
class Party(Drafted):
    """Who plays and how. It stays the same when another game or board is chosen."""

    drafted: ClassVar[Kinds] = {
        "chairs": list[Chair],
        "options": Options,
        "has_chosen_money": bool,
        "code": str,
        "mid_game": bool,
        "hurried": bool,
    }

    chairs: list[Chair] = field(default_factory=lambda: [Chair(colour) for colour in COLOURS[:4]])
    order: list[Chair] = field(default_factory=list)
    options: Options = field(default_factory=Options)
    has_chosen_money: bool = False
    """Whether the table has said that money is open or secret, in this setup or for an earlier game."""
    code: str = ""
    """The hash of the referee's code, which locks the options."""
    mid_game: bool = False
    hurried: bool = False
    """Whether the app makes the draws of the setup, unless the table enters its own."""
    origin: Origin = "new"
    event: str = ""

    def save_draft(self) -> Data:
        return super().save_draft() | {"order": [self.chairs.index(each) for each in self.order if each in self.chairs]}

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self.order = [self.chairs[at] for at in data["order"]]

    @property
    def ordered(self) -> list[Chair]:
        """Returns the chairs in order: first those that were tapped, and then the others by seat."""
        return [chair for chair in dict.fromkeys((*self.order, *self.chairs)) if chair in self.chairs]

    @property
    def secret(self) -> bool | None:
        """Whether money is secret, or None until the table has chosen."""
        return self.options.secret if self.has_chosen_money else None

    def choose_money(self, secret: bool) -> None:
        self.options, self.has_chosen_money = replace(self.options, secret=secret), True

    def spare_colours(self) -> list[str]:
        return [colour for colour in COLOURS if colour not in {chair.colour for chair in self.chairs}]

    def resize(self, count: int) -> None:
        self.chairs = [*self.chairs, *map(Chair, self.spare_colours())][:count]

    def draw_lots(self, dice: Random) -> None:
        self.order = dice.sample(self.chairs, len(self.chairs))


def party_of(setup: Setup, options: Options, dice: Random) -> Party:
    """Returns the people and the options of an earlier game. A dealt game gets a new shuffle."""
    chairs = [Chair(setup.colour(name), name, options.bots.get(name)) for name in setup.players]
    seed = None if options.seed is None else dice.getrandbits(32)
    return Party(chairs, options=replace(options, seed=seed, pupil=""), has_chosen_money=True)


class Draft(Drafted, ABC):
    """One game's own part of the setup."""

    drafted: ClassVar[Kinds] = {"party": Drafted, "board": str, "house_rules": HouseRules}

    lost_variant = ""
    """Why the last change of board or edition has taken the variant away."""
    carried = Carried()
    """What is known already of a game that is joined in mid-play."""
    notes = Notes()

    def __init__(self, box: OwnBox, party: Party, board: str) -> None:
        self.box, self.party, self.board = box, party, board
        self.house_rules = HouseRules()

    def seating(self) -> dict[str, Any]:
        party = self.party
        return {
            "players": tuple(chair.name for chair in party.chairs),
            "colours": tuple(chair.colour for chair in party.chairs),
            "order": tuple(chair.name for chair in party.ordered),
            "house_rules": self.house_rules,
            "mid_game": party.mid_game,
        }

    def final_options(self) -> Options:
        bots = {chair.name: chair.bot for chair in self.party.chairs if chair.bot and self.takes_computers()}
        return replace(self.party.options, bots=bots, seed=self.party.options.seed if self.can_be_dealt() else None)

    def takes_computers(self) -> bool:
        return False

    def player_counts(self) -> list[int]:
        return list(PLAYER_COUNTS)

    def fit_party(self) -> bool:
        """Brings the number of players to one that this game allows. Returns False if it had to change."""
        counts = self.player_counts()
        if not (fits := len(self.party.chairs) in counts):
            self.party.resize(counts[0])
        return fits

    def steps(self, stage: Stage) -> Steps:
        names = {"board": t("Board"), "players": t("Players"), "own": self.own_step(), "lay-out": t("Lay out")}
        stages = [each for each, name in names.items() if name]
        return Steps([names[each] for each in stages], stages.index(stage), t("Steps of the setup"))

    def set_mid_game(self, mid_game: bool) -> None:
        self.party.mid_game = mid_game

    def option_sections(self, app: Shell) -> Blocks:
        """Gives this game's own part of the Options."""
        return ()

    def option_words(self) -> list[str]:
        """Gives a few words for each choice in `option_sections`."""
        return []

    def take_over(self, other: "Draft") -> None:
        """Keeps what fits of the choices that were made for another board."""

    def house_rule_limits(self, name: str) -> tuple[int, int]:
        return HOUSE_RULE_RANGES[name]

    @abstractmethod
    def can_be_dealt(self) -> bool: ...

    @abstractmethod
    def printed_numbers(self) -> dict[str, int]:
        """Returns the printed numbers that house rules can replace."""

    @abstractmethod
    def edition_choice(self, app: Shell) -> Blocks:
        """Gives what is asked beside the board."""

    @abstractmethod
    def own_step(self) -> str:
        """Gives the name of the step between the players and laying out, or "" if there is none."""

    @abstractmethod
    def open_own_steps(self, app: Shell) -> None:
        """Opens what comes after the players. It ends with the checklist."""

    @abstractmethod
    def rules(self) -> Ruleset:
        """Returns the rules for Help to show while the setup is still incomplete."""

    @abstractmethod
    def setup(self) -> Setup: ...


D = TypeVar("D", bound=Draft)


def next_key(step: str, action: Action) -> Key:
    """Gives the key that leads on to the step with this name."""
    return Key("next", t("Next: {step}", step=step), action, primary=True)


class Step(Screen, ABC, Generic[D]):
    drafted: ClassVar[Kinds] = {"draft": Drafted}
    kind: ClassVar[PageKind] = "overview"
    stage: ClassVar[Stage] = "own"

    def __init__(self, draft: D) -> None:
        super().__init__()
        self.draft = draft

    @abstractmethod
    def proceed(self) -> None:
        """Opens the next step. Raises `Refusal` if this one is not settled."""

    def steps(self) -> Steps:
        return self.draft.steps(self.stage)

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.draft.rules(), "different"))

    def actions(self) -> Iterable[Key]:
        return [Key("next", t("Next"), self.proceed, primary=True)]
