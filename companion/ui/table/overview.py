"""The whole table at a glance: the players, the card market, and the fuel or labour market."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_lowercase
from typing import Literal

from companion.engine.deck import STEP3
from companion.engine.ending import final_standings
from companion.engine.plant_market import minimum_bid, on_offer
from companion.engine.position import Player
from companion.scorekeeper.view import View
from companion.ui import pieces
from companion.ui.desks.desk import Picks
from companion.ui.kit.blocks import Beside, Blocks, Paragraph, Section
from companion.ui.kit.game_blocks import Card, Cards, PlayerLine, Players
from companion.ui.kit.keys import Key
from companion.ui.kit.text import Span, inlines, joined
from companion.ui.presenters.presenter import Presenter
from companion.ui.table.spots import Spots
from companion.ui.table.status import rule_notes
from companion.words import guesses, nouns
from companion.words.language import t

CARD_HOTKEYS = ascii_lowercase[:7]
"""The letters after these are the table screen's own."""
MOST_COMING = 12


@dataclass
class Overview:
    view: View
    presenter: Presenter
    player_key: Callable[[str], Key]
    tap_card: Callable[[int], object]
    picks: Picks
    spots: Spots
    mover: str = ""
    """Whose move is being entered, where that need not be the player who is due."""

    def __post_init__(self) -> None:
        self.position = self.view.position

    def _state(self, name: str) -> Literal["", "due", "done"]:
        position = self.position
        if (name,) == ((self.mover,) if self.mover else position.due and position.due.players):
            return "due"
        return "done" if position.waiting and name not in position.waiting else ""

    def _player_line(self, name: str, player: Player) -> PlayerLine:
        mark, spots = partial(guesses.mark, self.position), self.spots
        power, income = self.presenter.capacity(name), spots.incomes.get(name)
        cards, stock = self.presenter.holdings(name, player)
        held = mark(*(f"{kind}:{name}" for kind in ("plants", "fuel", "tableau", "workers")))
        return PlayerLine(
            pieces.pawn(self.position.rules.setup, name),
            self.view.money(name),
            f"{player.city_count}{mark(f'cities:{name}')}",
            "?" if power is None else f"{power}{mark(f'plants:{name}', f'tableau:{name}')}",
            cards=cards,
            stock=(*inlines(stock), Span(held, "accent")) if held else stock,
            payout="" if income is None else f"+{income}{'?' * (name in spots.guessed)}",
            returns=pieces.heap(spots.returned(name)),
            key=self.player_key(name),
            state=self._state(name),
            is_computer=name in self.view.options.bots,
        )

    def _neutral_line(self, neutral: Player) -> PlayerLine:
        position = self.position
        cards, stock = self.presenter.holdings("", neutral)
        held = guesses.mark(position, "neutral-plants", "neutral-fuel")
        return PlayerLine(
            pieces.neutral_pawn(position.rules.setup, t(position.rules.neutral_title)),
            "",
            f"{neutral.city_count}{guesses.mark(position, 'neutral-cities')}",
            "",
            cards=cards,
            stock=(*inlines(stock), Span(held, "accent")) if held else stock,
        )

    def players(self, *, is_brief: bool = False) -> Players:
        position = self.position
        ranked = [each.player for each in final_standings(position)]
        lines = [self._player_line(name, position.players[name]) for name in ranked or position.order]
        if position.neutral and not ranked:
            lines.insert(1, self._neutral_line(position.neutral))
        order = t("Place") if ranked else t("Order") + guesses.mark(position, "order")
        return Players(lines, order, self.presenter.holdings_title(), is_brief)

    def _card(self, card: int, *, is_on_offer: bool) -> Card:
        face, tap = self.presenter.face(card), partial(self.tap_card, card)
        minimum = card if card == STEP3 else minimum_bid(self.position, card)
        note = t("from {price}", price=minimum) if minimum < int(card) else ""
        name = f"{face.says}, {note}" if note else face.says
        if card in self.picks.cards:
            hotkey = CARD_HOTKEYS[self.picks.cards.index(card) :][:1]
            key = Key(
                f"plant:{card}", face, tap, hotkey, on=card == self.picks.card, name=t("Choose {plant}", plant=name)
            )
        else:
            key = Key(f"card:{card}", face, tap, on=True if card == self.picks.card else None, name=name)
        return Card(face, key, is_new=card in self.spots.new_cards, is_idle=not is_on_offer, note=note)

    def _market(self) -> Section:
        position, offer = self.position, on_offer(self.position)
        future = [card for card in position.market if card not in offer]
        title = f"{t('On offer')} ?" if "market" in position.unknown | position.guessed else t("On offer")
        coming = position.deck.certain_cards()[:MOST_COMING] if position.rules.announces_draws else ()
        groups = [
            Cards([self._card(card, is_on_offer=True) for card in offer], title) if offer else None,
            Cards([self._card(card, is_on_offer=False) for card in future], t("Future market")) if future else None,
        ]
        blocks: Blocks = [
            None if offer else Paragraph(title if "market" in position.unknown else f"{title}: {t('none')}", "aside"),
            Beside(groups) if position.market else None,
            Paragraph([Span(f"{t('Coming')} ", "muted"), *joined(map(self.presenter.chip, coming))])
            if coming
            else None,
        ]
        return Section("", blocks, is_needed=bool(self.picks.cards))

    def blocks(self) -> Blocks:
        marked, position = self.spots.refills or self.picks.tokens, self.position
        notes = [
            *rule_notes(position, with_tracks=True),
            *(Paragraph(line, "aside") for line in nouns.house_rules_line(position.rules.setup)),
        ]
        *supplies, last = self.presenter.supplies(marked, is_refill=bool(self.spots.refills))
        # A panel of their own would cost the notes more room than six players leave.
        noted = [replace(last, blocks=[*last.blocks, *notes])] if isinstance(last, Section) else [last, *notes]
        return [Section("", [self.players()]), self._market(), *supplies, *noted]
