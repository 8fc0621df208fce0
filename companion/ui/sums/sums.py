"""The calculators, for any player at any time. None of them changes the game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Literal

from companion.components.text import N_
from companion.scorekeeper.keeper import Scorekeeper
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Desk
from companion.ui.kit.blocks import Beside, Block, Blocks, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.keys import Key
from companion.ui.kit.page import Band, PageKind, Workspace
from companion.ui.kit.search import Search
from companion.ui.peeking import peek_again, peek_keys
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.sums.budget import RoundBudget
from companion.ui.sums.calculator import Calculator
from companion.ui.sums.facts import ChartsCalculator, TablesCalculator
from companion.ui.sums.outlook import DeckCalculator, Forecast, Prices
from companion.ui.sums.purchases import Baskets, Plants
from companion.ui.sums.routes import Routes
from companion.words.language import t

CALCULATORS: dict[str, type[Calculator]] = {
    "routes": Routes,
    "budget": RoundBudget,
    "fuel": Baskets,
    "plants": Plants,
    "tables": TablesCalculator,
    "forecast": Forecast,
    "prices": Prices,
    "deck": DeckCalculator,
    "charts": ChartsCalculator,
}
PageName = Literal["turn", "outlook"]
PAGES: dict[PageName, tuple[str, tuple[str, ...]]] = {
    "turn": (N_("This turn"), ("routes", "budget", "fuel", "plants", "tables")),
    "outlook": (N_("Outlook"), ("forecast", "prices", "deck", "charts")),
}
FOR_THE_PHASE = {"auction": ("plants", "budget"), "fuel": ("fuel", "budget"), "bureaucracy": ("plants", "budget")}
"""What "This turn" shows at once. In any other phase that is its first calculator."""


def _said_once(stage: Blocks) -> Blocks:
    """Gives the stage without the caveats that an earlier section has made already."""
    said: list[Block] = []
    kept: list[Block | None] = []
    for block in stage:
        if isinstance(block, Section):
            block = replace(block, blocks=[each for each in block.blocks if each not in said])
            said += [each for each in block.blocks if isinstance(each, Note | Paragraph)]
        kept.append(block)
    return kept


class Calculators(Screen):
    """Some calculators on one page. Only those that are shown are worked out."""

    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"name": str}

    def __init__(self, keeper: Scorekeeper, desk: Desk, name: str) -> None:
        super().__init__()
        self.keeper, self.desk, self.name, self.peeking = keeper, desk, name, ""
        self.calculators: dict[str, Calculator] = {}

    def shown(self) -> Sequence[str]:
        """Gives the names of the calculators on the page."""
        return ()

    def page_keys(self) -> Keys | None:
        return None

    @property
    def view(self) -> View:
        return self.keeper.view(self.peeking)

    def opened(self) -> None:
        self._follow()

    def _follow(self) -> None:
        """Makes a calculator anew if another player has been chosen, or the game has moved on."""
        view = self.view
        kept = {
            name: each
            for name, each in self.calculators.items()
            if each.name == self.name and each.view.position is view.position
        }
        self.calculators = {
            name: kept.get(name) or CALCULATORS[name](self.app, view, self.name, self.desk) for name in self.shown()
        }

    def save_draft(self) -> Data:
        drafts = {name: each.save_draft() for name, each in self.calculators.items()}
        return super().save_draft() | {"peeking": self.peeking, "calculators": drafts}

    def load_draft(self, data: Data) -> None:
        if data["name"] not in self.view.position.order:
            return
        super().load_draft(data)
        peek_again(self, data["peeking"])
        self._follow()
        for name, each in self.calculators.items():
            if name in data["calculators"]:
                each.load_draft(data["calculators"][name])

    def search(self) -> Search[Any] | None:
        return next((each.search for each in self.calculators.values() if each.search and each.search.running), None)

    def _choose(self, name: str) -> None:
        self.name, self.peeking = name, ""
        self._follow()

    def _workspace(self) -> Workspace:
        view, shown = self.view, self.calculators.values()
        setup, peek = view.game.setup, peek_keys(self, view, self.name)
        band = Band(
            pieces.short_name(setup, self.name),
            t("What can I afford?"),
            setup.colour(self.name),
            f"€{view.money(self.name)}",
        )
        players = Keys(
            [
                Key(
                    f"player:{name}",
                    pieces.house(setup, name),
                    partial(self._choose, name),
                    on=name == self.name,
                    name=name,
                )
                for name in view.position.order
            ],
            "numbers",
        )
        controls = [Keys(peek) if peek else None, *(block for each in shown for block in each.controls())]
        stage = _said_once([block for each in shown for block in each.stage()])
        confirmation = [block for each in shown for block in each.confirmation()]
        return Workspace(
            stage, band, [self.page_keys(), players], controls, confirmation, turn=" ".join(self.calculators)
        )

    def body(self) -> Blocks | Workspace:
        self._follow()
        if any(each.is_personal for each in self.calculators.values()):
            return self._workspace()
        first, *others = (each.stage() for each in self.calculators.values())
        beside = [block for blocks in others for block in blocks]
        return [self.page_keys(), *first, Beside(beside) if beside else None]


class OneCalculator(Calculators):
    def __init__(self, sums: Calculators, which: str) -> None:
        super().__init__(sums.keeper, sums.desk, sums.name)
        self.which, self.peeking = which, sums.peeking

    def heading(self) -> str:
        return t(CALCULATORS[self.which].title)

    def shown(self) -> Sequence[str]:
        return [self.which]


class Sums(Calculators):
    """Two pages. Each shows what matters at the moment, and has a key for each of its other calculators."""

    drafted: ClassVar[Kinds] = {"page_name": PageName}

    def __init__(self, keeper: Scorekeeper, desk: Desk) -> None:
        position = keeper.view().position
        super().__init__(keeper, desk, keeper.seat.player or desk.name or position.order[0])
        self.page_name: PageName = "outlook" if position.phase == "over" else "turn"

    def heading(self) -> str:
        return t("Sums")

    def _offered(self) -> list[str]:
        """Gives those of the page's calculators that this game has and allows."""
        view = self.view
        position, known = view.position, presenter_for(view.position).calculators
        may_advise = view.options.advice != "bookkeeping" or position.phase == "over"
        return [
            name
            for name in PAGES[self.page_name][1]
            if ("fuel" if name == "prices" else name) in known
            and (may_advise or not CALCULATORS[name].advises)
            and (position.rules.network.links or not CALCULATORS[name].needs_map)
        ]

    def shown(self) -> Sequence[str]:
        offered = self._offered()
        wanted = (
            FOR_THE_PHASE.get(self.view.position.phase, ())
            if self.page_name == "turn"
            else ("forecast", "prices", "deck")
        )
        return [name for name in wanted if name in offered] or offered[:1]

    def page_keys(self) -> Keys:
        turn_to = self.setter("page_name")
        keys = [
            Key(f"page:{name}", t(title), partial(turn_to, name), str(at), on=name == self.page_name)
            for at, (name, (title, _)) in enumerate(PAGES.items(), 1)
        ]
        return Keys(keys, "tabs")

    def bar(self) -> Iterable[Key]:
        others = {name: CALCULATORS[name] for name in self._offered() if name not in self.calculators}
        return [
            Key(
                f"tab:{name}",
                t(kind.title),
                self.opener(OneCalculator, self, name),
                str(at),
                icon=kind.icon,
            )
            for at, (name, kind) in enumerate(others.items(), len(PAGES) + 1)
        ]
