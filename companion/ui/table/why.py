"""The "why?" behind a figure: the order's tie-breaks, and a card's story."""

from collections.abc import Iterable
from functools import partial

from companion.advice.history import plant_story
from companion.components.decks import own_deck_name
from companion.components.fuel import Plant
from companion.components.text import N_
from companion.engine.facts import Do
from companion.engine.journal import Game
from companion.engine.moves import DescribePlant
from companion.engine.rounds import order_key
from companion.ui import pieces
from companion.ui.desks.forms import PlantForm
from companion.ui.kit.blocks import Blocks, Cell, Column, DataTable, Emblem, Heading, Illustrated, Paragraph, Section
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span
from companion.ui.presenters.choice import presenter_for
from companion.ui.shell import Screen
from companion.ui.table.pen import Pen
from companion.words import chores, nouns
from companion.words.language import t, worded_for


class OrderSheet(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def heading(self) -> str:
        return t("Why this order?")

    def body(self) -> Blocks:
        position = self.game.position
        sorting = [
            e
            for e in self.game.entries
            if e.before.order != e.position.order or any(c.kind is Do.ORDER for c in e.chores)
        ]
        if not sorting:
            return [Section("", [Illustrated([Emblem("dices")], [Heading(t("Lots decide the first order."))])])]
        then = sorting[-1].position
        keys = {name: order_key(then, name) for name in position.order}
        counts = [cities for cities, _ in keys.values()]
        rows: list[list[Cell]] = [
            [
                pieces.pawn(position.rules.setup, name),
                str(cities),
                [Span(f"{t('breaks the tie')} ", "muted"), Span(str(card), "accent")]
                if counts.count(cities) > 1
                else Span(str(card), "muted"),
            ]
            for name, (cities, card) in keys.items()
        ]
        highest = Column(worded_for(position.rules, N_("Highest plant")), "number")
        is_corrected = not any(job.kind is Do.ORDER for job in sorting[-1].chores)
        answer = t("The order was changed by a correction.") if is_corrected else t("The most cities come first.")
        table = DataTable([Column(t("Player")), Column(t("Cities"), "figure"), highest], rows)
        return [Section("", [Heading(answer, t("As things stood when the order was set:")), table])]


class CardSheet(Screen):
    def __init__(self, game: Game, card: int, pen: Pen | None = None) -> None:
        """With a `pen`, a card that the table has described can be corrected."""
        super().__init__()
        self.game, self.card, self.pen = game, card, pen

    def _describe(self, pen: Pen, plant: Plant) -> None:
        pen.submit(pen.keeper.view().position, DescribePlant(self.card, plant))
        self.game = pen.keeper.view().game

    def actions(self) -> Iterable[Key]:
        position, pen = self.game.position, self.pen
        plant = position.cards.get(self.card)
        figures, added = position.rules.figures, position.rules.setup.added
        is_own = own_deck_name(figures) is not None or self.card in added or plant != figures.plants.get(self.card)
        if pen and pen.keeper.view().keeps_score and plant and is_own:
            form = self.opener(PlantForm, self.card, partial(self._describe, pen), position.rules.figures.fuels, plant)
            yield Key("describe", t("Correct this card"), form, "c", tone="lesser", icon="pencil")

    def heading(self) -> str:
        return t("Card {card}", card=nouns.card(self.card))

    def body(self) -> Blocks:
        position, presenter = self.game.position, presenter_for(self.game.position)
        rows = [[str(number), chores.chore(position, job)] for number, job in plant_story(self.game, self.card)]
        if self.card in self.game.opening.position.market:
            rows.insert(0, ["1", t("In the opening market")])
        story = DataTable([Column(t("Round")), Column(t("What happened"))], rows) if rows else None
        return [
            Section(
                "", [Illustrated([Cards([Card(presenter.face(self.card))])], [Heading(presenter.words(self.card))])]
            ),
            Section(t("Its story"), [story or Paragraph(t("It has not been seen."))]),
        ]
