"""A desk holds a move while it is being put together. It lasts for as long as its question is asked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

from msgspec.structs import replace

from companion.advice.proxies import Proxy
from companion.advice.remarks import order_matters, warnings
from companion.advice.routes import Plan
from companion.advice.verdict import is_legal_apart_from_turn, let_stand_form
from companion.engine.facts import Refusal
from companion.engine.moves import Build, Buy, Move, PlayerMove
from companion.engine.play import apply
from companion.scorekeeper.view import View
from companion.ui.desks.consequences import money_facts
from companion.ui.kit.blocks import Blocks, Keys, Note, Section
from companion.ui.kit.drafting import Drafted
from companion.ui.kit.keys import Action, Key
from companion.ui.kit.pads import NumberPad, Question
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Keepsakes, Sheet
from companion.ui.kit.text import Text
from companion.ui.maps import Marks
from companion.ui.peeking import peek_keys
from companion.ui.pieces import PiecePresenter
from companion.ui.shell import Shell
from companion.words import nouns, refusals
from companion.words.language import t

P = ParamSpec("P")
M = TypeVar("M", bound=PlayerMove)


class DeskHost(Protocol):
    """The table screen, as a desk knows it."""

    app: Shell
    lenient: bool
    suggests: bool
    by_result_only: bool
    takes_proxies: bool
    peeking: str

    @property
    def view(self) -> View: ...

    @property
    def presenter(self) -> PiecePresenter: ...

    def submit(self, *moves: Move) -> None: ...

    def submit_with(self, proxies: Sequence[Proxy], *moves: Move) -> None: ...

    def let_stand(self, move: Move) -> None: ...

    def figure_keys(self, refusal: Refusal) -> list[Key]: ...

    def correction_key(self, label: str) -> Key | None: ...

    def may_go_first(self) -> tuple[str, ...]: ...


class Picks(NamedTuple):
    """What a turn takes from the table, which shows it there."""

    cards: tuple[int, ...] = ()
    """The cards that can be chosen."""
    card: int | None = None
    """The one that is chosen, or is being sold."""
    tokens: Mapping[tuple[str, str], int] = {}
    """By market and fuel."""


class Desk(Drafted):
    wants_map = False
    builds = False
    keeps_places = False
    """Whether its keys must be where they were in earlier turns. Its confirmation then always has one shape."""

    def __init__(self, host: DeskHost, name: str) -> None:
        self.host, self.name, self.position = host, name, host.view.position
        self.prepare()

    @property
    def options(self) -> tuple[int, ...]:
        return self.position.due.options if self.position.due else ()

    @property
    def hints(self) -> bool:
        return self.host.view.options.advice != "bookkeeping"

    def prepare(self) -> None:
        """Fills in the likely answer."""

    def follow(self) -> None:
        """Follows a change to the table or the options that leaves the question as it was. What was entered stays."""

    def recall(self, move: Move) -> None:
        """Starts from an entry that is being amended."""

    def adopt(self, plan: Plan) -> None:
        """Starts from the route planner's houses, on a desk that `builds`."""

    def instruction(self) -> str:
        """Gives a few words on what to tap, for the band."""
        return ""

    def stage(self) -> Blocks | None:
        """Gives what takes the table's place on the stage, if anything does."""
        return None

    def remarks(self) -> Blocks:
        """Gives what is to be said after the chores. It can come and go without moving a key that keeps its place."""
        return ()

    def controls(self) -> Blocks:
        """Gives the keys that put the move together."""
        return ()

    def confirmation(self) -> Blocks:
        """Gives what the move leads to, and the keys that commit it."""
        return ()

    def search(self) -> Search[Any] | None:
        """Returns a calculation for this desk that the app is to drive between taps."""
        return None

    def marks(self) -> Marks:
        return Marks()

    def keepsakes(self) -> Keepsakes | None:
        return None

    def picks(self) -> Picks:
        return Picks()

    def pick_card(self, card: int) -> bool:
        """Takes a tap on a card of the market. Returns False if the desk has no use for it."""
        return False

    def typed(self, letter: str) -> None:
        pass

    def opener(self, kind: Callable[P, Sheet], *arguments: P.args, **named: P.kwargs) -> Action:
        return lambda: self.host.app.open(kind(*arguments, **named))

    @property
    def is_early(self) -> bool:
        """Whether this player moves ahead of their turn."""
        due = self.position.due
        return due is not None and bool(self.name) and self.name not in due.players

    @property
    def must_wait(self) -> bool:
        """Whether the move has to wait for the player's turn.

        A player's own seat can get a move ready early, but only the table can take it early.
        """
        return self.is_early and bool(self.host.view.player) and not self.host.lenient

    def first_hint(self) -> str:
        """Says that another player can be tapped to go first, or on a phone that its move can be got ready."""
        if self.must_wait:
            return t("You can get your own move ready")
        others = set(self.host.may_go_first()) - {self.name}
        return t("Tap another player to let them go first") if others else ""

    def ready(self, move: M) -> M:
        """Returns the move, marked `anyway` if the table chose to take this player early.

        That needs no second consent.
        """
        return (
            replace(move, anyway=True)
            if self.is_early and self.host.view.keeps_score and not self.host.lenient
            else move
        )

    def vet(self, move: PlayerMove) -> None:
        """Raises `Refusal` for a move that not even the table could let stand."""
        if not self.host.lenient:
            apply(self.position, replace(move, anyway=True))

    def confirm(self, label: str, *moves: Move) -> Key:
        return Key("confirm", label, partial(self.host.submit, *moves), primary=True)

    def other(self, id: str, label: Text, move: Move, hotkey: str = "") -> Key:
        return Key(id, label, None if self.must_wait else partial(self.host.submit, move), hotkey, tone="lesser")

    def commit(self, label: str, move: PlayerMove) -> Key:
        """Returns the big key. It is highlighted only for a legal move, and offers to let an illegal one stand."""
        if self.host.lenient:
            return self.confirm(label, move)
        if self.must_wait:
            return Key("confirm", t("When you are due: {move}", move=label), None)
        if is_legal_apart_from_turn(self.position, move):
            return self.confirm(label, self.ready(move))
        if self.host.view.keeps_score and (excused := let_stand_form(self.position, move)):
            label = t("Let it stand: {move}", move=label)
            return Key("stand", label, partial(self.host.let_stand, excused), "!", tone="danger")
        return Key("confirm", label, partial(self.host.submit, move))

    def other_price_key(self, move: Buy | Build, cost: int | None) -> Key:
        def paid(amount: int) -> None:
            stated = replace(move, paid=amount, anyway=not self.host.lenient)
            self.host.submit(self.ready(move) if amount == cost else stated)

        ask = (
            self.opener(PricePad, t("What did the table pay?"), paid, cost)
            if cost and not self.host.view.player
            else None
        )
        return Key("paid", t("Other price"), ask, "e", tone="lesser")

    def peek_keys(self, name: str) -> list[Key]:
        return peek_keys(self.host, self.host.view, name)

    def money_keys(self, cost: int | None) -> list[Key]:
        """Gives the key for a look at secret money, and the one that corrects money which falls short of this cost."""
        is_short = cost is not None and not self.position.can_pay(self.name, cost)
        corrections = self.host.figure_keys(Refusal("money.short", player=self.name)) if is_short else []
        return [*self.peek_keys(self.name), *corrections]

    def money_after(self, name: str, cost: int) -> list[tuple[Text, Text]]:
        """Gives the player's money before and after a payment, for `Facts`, or nothing if it is not known."""
        return money_facts(self.position, name, cost)

    def warnings(self, move: PlayerMove) -> list[str]:
        if self.host.view.options.advice != "warnings" or not is_legal_apart_from_turn(self.position, move):
            return []
        return [refusals.refusal(warning) for warning in warnings(self.position, move)]

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        """Returns the players whose turn comes before this move's, and whose prices or spaces it could change."""
        return order_matters(self.position, move) if self.is_early and isinstance(move, Buy | Build) else ()

    def warning_notes(self, move: PlayerMove) -> list[Note]:
        found = self.warnings(move)
        if not self.must_wait and (earlier := self.overtaken(move)):
            text = t(
                "{player} is early. Moving now could change prices or spaces for {players}.",
                player=self.name,
                players=nouns.listed(earlier),
            )
            found.insert(0, text)
        return [Note(text, "bad") for text in found]


class PricePad(Question[int]):
    """The amounts near the right one, at one tap each."""

    NEAR = 15

    def __init__(self, title: str, done: Callable[[int], object], price: int) -> None:
        super().__init__(title, done)
        self.price = price

    def body(self) -> Blocks:
        amounts = range(max(0, self.price - self.NEAR), self.price + self.NEAR + 1)
        keys = [Key(f"amount:{n}", str(n), partial(self.answer, n), on=n == self.price) for n in amounts]
        other = Key("amount:other", "…", self.opener(NumberPad, self.title, self.answer), name=t("Other amount"))
        return [Section("", [Keys([*keys, other], "numbers")])]
