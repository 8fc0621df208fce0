"""The "why?" behind a figure: a player's ledger, the order's tie-breaks, and a card's story."""

from collections.abc import Iterable
from functools import partial

from companion.advice.history import ledger, plant_story
from companion.engine.facts import Do
from companion.engine.journal import Game
from companion.engine.rounds import order_key
from companion.ui import pieces
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.text import Span
from companion.words import chores, nouns
from companion.words.language import t


class PlayerSheet(Sheet):
    def __init__(self, game: Game, name: str, *, secret: bool) -> None:
        super().__init__()
        self.game, self.name, self.secret = game, name, secret

    def heading(self) -> str:
        return self.name

    def actions(self) -> Iterable[Key]:
        yield Key("order", t("Why this order?"), self.opener(OrderSheet, self.game), "o")
        if self.secret and not self.app.folder.view_only:
            yield Key("peek", t("Show my money"), partial(setattr, self, "secret", False), primary=True)

    def paint(self, page: Page) -> None:
        position = self.game.position
        player = position.players[self.name]
        if not (self.secret or "money" in player.unknown):
            page.say(f"{player.money} Elektro", "bold accent")
        page.keys(
            Key(
                f"card:{card}",
                [pieces.card_chip(position, card, long=False), f" {pieces.card_words(position, card)}"],
                self.opener(CardSheet, self.game, card),
            )
            for card in player.plants
        )
        if any(player.fuel):
            page.say(f"{t('Fuel')}: {nouns.heap(player.fuel)}")
        page.say(f"{nouns.cities(len(player.cities))}: {nouns.listed(sorted(filter(None, player.cities)))}")
        if self.secret:
            return
        page.title(t("Ledger"))
        rows = [
            [
                str(each.round),
                chores.chore(position, each.chore),
                Span(f"{each.change:+}", "good" if each.change > 0 else "bad"),
                str(each.balance),
            ]
            for each in ledger(self.game, self.name)
        ]
        page.table([t("Round"), "", "±", "="], rows[::-1])


class OrderSheet(Sheet):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def heading(self) -> str:
        return t("Why this order?")

    def paint(self, page: Page) -> None:
        position = self.game.position
        sorting = [
            e
            for e in self.game.entries
            if e.before.order != e.position.order or any(c.kind is Do.ORDER for c in e.chores)
        ]
        if not sorting:
            page.say(t("Lots decide the first order."))
            return
        if not any(job.kind is Do.ORDER for job in sorting[-1].chores):
            page.say(chores.chore(position, sorting[-1].chores[0]))
        then = sorting[-1].position
        keys = {name: order_key(then, name) for name in position.order}
        counts = [cities for cities, _ in keys.values()]
        rows = [
            [
                pieces.name_chip(position.rules.setup, name),
                str(cities),
                Span(str(card), "bold accent" if counts.count(cities) > 1 else "muted"),
                t("breaks the tie") * (counts.count(cities) > 1),
            ]
            for name, (cities, card) in keys.items()
        ]
        page.label(t("As things stood when the order was set:"))
        page.table(["", t("Cities"), t("Highest card"), ""], rows)


class CardSheet(Sheet):
    def __init__(self, game: Game, card: int) -> None:
        super().__init__()
        self.game, self.card = game, card

    def heading(self) -> str:
        return f"{nouns.card(self.card)} · {pieces.card_words(self.game.position, self.card)}"

    def paint(self, page: Page) -> None:
        position = self.game.position
        rows = [[str(number), chores.chore(position, job)] for number, job in plant_story(self.game, self.card)]
        if self.card in self.game.opening.position.market:
            rows.insert(0, ["1", t("In the opening market")])
        if rows:
            page.table([t("Round"), ""], rows)
        else:
            page.say(t("This card has not been seen."))
