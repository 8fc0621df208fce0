"""A computer player's turn. Its move is shown on the table, and is entered once hands have moved its pieces."""

from companion.advice.guests import for_hands, own_chores
from companion.advice.last_round import ends_game
from companion.engine.ending import ends_this_round
from companion.engine.journal import Entry
from companion.engine.moves import Build, Buy, Move, Offer, Scrap
from companion.engine.play import apply
from companion.scorekeeper.computers import Computers
from companion.ui.desks.consequences import Pairs, build_facts, capacity_facts, fuel_facts
from companion.ui.desks.desk import Desk, DeskHost, Picks
from companion.ui.desks.showing import marks_of, picks_of
from companion.ui.kit.blocks import Blocks, Facts, Heading, Item, Items, Keys, Note, Paragraph
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.maps import Marks
from companion.words import chores, coach, moves
from companion.words.language import t


class ComputerDesk(Desk):
    def __init__(self, host: DeskHost, name: str, computers: Computers) -> None:
        self.computers = computers
        super().__init__(host, name)

    def prepare(self) -> None:
        due = self.position.due
        self.wants_map = due is not None and (due.kind == "build" or bool(due.cities))

    @property
    def move(self) -> Move | None:
        """The computer's move, or None while it thinks."""
        return choice.move if (choice := self.computers.choice()) else None

    @property
    def has_hands(self) -> bool:
        return not self.host.view.options.practice

    def tasks(self) -> list[str]:
        """Gives what hands must do for the move."""
        if not (self.has_hands and (move := self.move)):
            return []
        outcome = apply(self.position, move)
        own = own_chores(Entry(move, self.position, outcome.position, outcome.chores))
        return [chores.chore(self.position, job) for job in for_hands(own, [self.name])]

    def said(self) -> list[str]:
        return self.tasks() or [moves.proposal(move) for move in filter(None, [self.move])]

    def instruction(self) -> str:
        if not self.move:
            return t("Thinking…")
        return t("Move its pieces. The app keeps its money") if self.host.view.keeps_score and self.tasks() else ""

    def picks(self) -> Picks:
        return picks_of(self.position, self.move)

    def marks(self) -> Marks:
        return marks_of(self.position, self.move)

    def controls(self) -> Blocks:
        choice, view = self.computers.choice(), self.host.view
        if choice is None:
            return ()
        first, *others = self.said()
        plant = choice.move.plant if isinstance(choice.move, Offer | Scrap) else None
        # A reason can give secret money away.
        reason = coach.reason(choice) if self.hints and not view.hidden else ""
        return [
            Heading(first),
            Items([Item(text, "arrow-right") for text in others]) if others else None,
            Cards([Card(self.host.presenter.face(plant))]) if plant else None,
            Paragraph(reason, "aside") if reason else None,
        ]

    def _facts(self, move: Move, *, is_last: bool) -> Pairs:
        position, outcome = self.position, apply(self.position, move)
        cost = sum(job.facts["amount"] for job in outcome.chores[:1] if job.kind.sign)
        if isinstance(move, Build):
            return build_facts(position, move, cost, is_last=is_last)
        if isinstance(move, Buy):
            return fuel_facts(position, move, cost)
        return capacity_facts(position, self.name, outcome.position) if isinstance(move, Scrap) else []

    def confirmation(self) -> Blocks:
        if not (move := self.move):
            return ()
        ends = isinstance(move, Build) and ends_game(self.position, move)
        label = t("Done") if self.tasks() else t("Go on")
        return [
            Facts(self._facts(move, is_last=ends)),
            Note(t("This ends the game."), "accent") if ends and not ends_this_round(self.position) else None,
            Keys([self.confirm(label, move)]) if self.host.view.keeps_score else None,
        ]
