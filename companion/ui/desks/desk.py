"""A desk holds a move while it is being put together. It lasts for as long as its question is asked."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

from msgspec.structs import replace

from companion.advice.remarks import order_matters, warnings
from companion.advice.routes import Plan
from companion.advice.verdict import is_legal_apart_from_turn, let_stand_form
from companion.engine.moves import Build, Buy, Move, PlayerMove
from companion.engine.play import apply
from companion.scorekeeper.view import View
from companion.ui.board.marks import Marks
from companion.ui.kit.canvas import Action
from companion.ui.kit.drafting import Drafted
from companion.ui.kit.pads import NumberPad, Question
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span, Text
from companion.ui.peeking import peek_keys
from companion.ui.pieces import Faces
from companion.ui.shell import Shell
from companion.words import guesses, nouns, refusals
from companion.words.language import t

P = ParamSpec("P")
M = TypeVar("M", bound=PlayerMove)


class Host(Protocol):
    """The table screen, as a desk knows it."""

    app: Shell
    lenient: bool
    suggests: bool
    by_result_only: bool
    peeking: str

    @property
    def view(self) -> View: ...

    @property
    def faces(self) -> Faces: ...

    def submit(self, *moves: Move) -> None: ...

    def let_stand(self, move: Move) -> None: ...

    def correction_key(self, label: str) -> Key | None: ...


class Picks(NamedTuple):
    """What a turn takes from the table, which shows it there."""

    cards: tuple[int, ...] = ()
    """The cards that can be chosen."""
    card: int | None = None
    tokens: Mapping[tuple[str, str], int] = {}
    """By market and fuel."""


class Desk(Drafted):
    share_for_chores = 1 / 4
    """The part of the desk that is kept for the chores, however many there are."""
    wants_map = False
    builds = False
    spares_stage = False
    """Whether long chores may cover the table, since this turn needs no look at it."""
    room = 0
    """The rows that the controls can have without scrolling."""
    is_alone = False
    """Whether the table is out of view, so that the controls must show what the turn needs of it."""
    is_beside_map = False

    def __init__(self, host: Host, name: str) -> None:
        self.host, self.name, self.position = host, name, host.view.position
        self.prepare()

    @property
    def options(self) -> tuple[int, ...]:
        return self.position.due.options if self.position.due else ()

    @property
    def hints(self) -> bool:
        return self.host.view.options.advice != "bookkeeping"

    @property
    def has_controls(self) -> bool:
        return type(self).paint is not Desk.paint

    def prepare(self) -> None:
        """Fills in the likely answer."""

    def follow(self) -> None:
        """The table or the options have changed, but not the question. What was entered stays."""

    def recall(self, move: Move) -> None:
        """Starts from an entry that is being amended."""

    def adopt(self, plan: Plan) -> None:
        """On a desk that `builds`, starts from the route planner's houses."""

    def paint(self, page: Page) -> None:
        """The controls, which scroll."""

    def paint_confirm(self, page: Page) -> None:
        """The price and the keys that commit, which stay in one place."""

    def search(self) -> Search[Any] | None:
        """A calculation for this desk that the app is to drive between taps."""
        return None

    def marks(self) -> Marks:
        return Marks()

    def for_the_page(self) -> dict[str, str]:
        return {}

    def picks(self) -> Picks:
        return Picks()

    def pick_card(self, card: int) -> bool:
        """A tap on the market. False if the desk has no use for it."""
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
        """A player's own seat can get a move ready early, but only the table can take it early."""
        return self.is_early and bool(self.host.view.player) and not self.host.lenient

    def ready(self, move: M) -> M:
        """The table chose to take this player early, so that needs no second word."""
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
        return Key(id, label, None if self.must_wait else partial(self.host.submit, move), hotkey)

    def commit(self, label: str, move: PlayerMove) -> Key:
        """The big key. It is highlighted only for a legal move, and offers to let an illegal one stand."""
        if self.host.lenient:
            return self.confirm(label, move)
        if self.must_wait:
            return Key("confirm", t("When you are due: {move}", move=label), None)
        if is_legal_apart_from_turn(self.position, move):
            return self.confirm(label, self.ready(move))
        if self.host.view.keeps_score and (excused := let_stand_form(self.position, move)):
            label = t("Let it stand: {move}", move=label)
            return Key("stand", label, partial(self.host.let_stand, excused), "!", paper="bad")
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
        return Key("paid", t("Other price"), ask, "e")

    def paint_left(self, page: Page, name: str, cost: int) -> None:
        view, player = self.host.view, self.position.players[name]
        page.keys(peek_keys(self.host, view, name))
        if "money" not in player.unknown:
            left, mark = player.money - cost, guesses.mark(self.position, f"money:{name}")
            text = (t("{amount} left", amount=left) if left >= 0 else t("{amount} short", amount=-left)) + mark
            page.say(
                [
                    Span(f"{player.money}{mark} − {cost} = ", "muted"),
                    Span(text, "bold good" if left >= 0 else "bold bad"),
                ]
            )

    def warnings(self, move: PlayerMove) -> list[str]:
        if self.host.view.options.advice != "warnings" or not is_legal_apart_from_turn(self.position, move):
            return []
        return [refusals.refusal(warning) for warning in warnings(self.position, move)]

    def overtaken(self, move: PlayerMove) -> tuple[str, ...]:
        """Those whose turn comes before this move's, and whose prices or spaces it could change."""
        return order_matters(self.position, move) if self.is_early and isinstance(move, Buy | Build) else ()

    def paint_warnings(self, page: Page, move: PlayerMove) -> None:
        found = self.warnings(move)
        if not self.must_wait and (earlier := self.overtaken(move)):
            text = t(
                "{player} is early. Moving now could change prices or spaces for {players}.",
                player=self.name,
                players=nouns.listed(earlier),
            )
            found.insert(0, text)
        for text in found:
            page.say(text, "bad", bullet=Span("! ", "bold bad"))


class PricePad(Question[int]):
    """The amounts near the right one, at one tap each."""

    widest = 56
    NEAR = 15

    def __init__(self, title: str, done: Callable[[int], object], price: int) -> None:
        super().__init__(title, done)
        self.price = price

    def paint(self, page: Page) -> None:
        amounts = range(max(0, self.price - self.NEAR), self.price + self.NEAR + 1)
        keys = [Key(f"amount:{n}", str(n), partial(self.answer, n), on=n == self.price) for n in amounts]
        page.keys([*keys, Key("amount:other", "…", self.opener(NumberPad, self.title, self.answer))], 8)
