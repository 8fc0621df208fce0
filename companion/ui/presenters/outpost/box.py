"""Editing the table's Outpost box: its figures and cards, and passing it on."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import PLAYER_COUNTS
from companion.outpost.assemble import practice_setup
from companion.outpost.box import HIGHEST_CARD, HOUSES, KNOWN_END, KNOWN_STEP2, Box, Card, Marker, read_box, write_box
from companion.outpost.words import card_words
from companion.rules.assemble import start
from companion.saves.own_box import OwnBox
from companion.ui import screens
from companion.ui.files import ask_for_file, export
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.pads import Counts, NumberList, NumberPad
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span
from companion.ui.presenters.outpost.cards import CardForm, paint_marker_form
from companion.ui.presenters.outpost.map_editor import MapEditor
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t


def _change(own: OwnBox, **changes: object) -> None:
    own.set_outpost(replace(own.outpost(), **changes))


def _marked(label: str, assumed: bool) -> str:
    return f"{label} ({t('assumed')})" if assumed else label


def _list_key(
    id: str, sheet: Screen, title: str, numbers: Sequence[int], done: Callable[[tuple[int, ...]], object]
) -> Key:
    label = [Span(f"{title}: ", "bold"), " ".join(map(str, numbers)) or Span(t("not entered yet"), "bad")]
    return Key(id, label, sheet.opener(NumberList, title, done, numbers))


def paint_essentials(page: Page, sheet: Screen, box: Box, players: int) -> None:
    """What a first game cannot start without."""
    change = partial(_change, sheet.app.folder.box)
    labour = _list_key(
        "labour",
        sheet,
        t("The price of every worker on the labour market"),
        box.labour,
        lambda row: change(labour=tuple(sorted(row))),
    )
    income = _list_key(
        "income",
        sheet,
        _marked(t("Income for 0, 1, 2 … cities"), not box.income),
        box.payments(),
        lambda row: change(income=row),
    )
    page.keys([labour, income], 1, left=True)

    def set_threshold(name: str, value: int) -> None:
        change(**{name: {**getattr(box, name), players: value}})

    for name, known, value in zip(("step2", "end"), (KNOWN_STEP2, KNOWN_END), box.thresholds(players), strict=True):
        label = _marked(t(nouns.HOUSE_RULES[name]), players not in known | getattr(box, name))
        page.count(name, label, value, (1, HOUSES), partial(set_threshold, name))


class OutpostBox(Screen):
    players = 4
    drafted: ClassVar[Kinds] = {"players": int}

    def heading(self) -> str:
        return f"{t('Your own box')} · {t('Outpost')}"

    def help(self) -> None:
        self.app.open(screens.RulesSheet(start(practice_setup(self.players)).position.rules))

    @property
    def box(self) -> Box:
        return self.app.folder.box.outpost()

    def _set_card(self, number: int, card: Card) -> None:
        _change(self.app.folder.box, cards=dict(sorted({**self.box.cards, number: card}.items())))

    def _forget(self, number: int) -> None:
        restore = partial(self._set_card, number, self.box.cards[number])
        _change(self.app.folder.box, cards={n: card for n, card in self.box.cards.items() if n != number})
        self.app.offer_undo(t("Deleted."), restore)

    def _edit_card(self, number: int) -> None:
        title = t("What is printed on card {card}?", card=number)
        self.app.open(CardForm(title, partial(self._set_card, number), self.box.cards.get(number)))

    def _paint_assumed(self, page: Page, box: Box) -> None:
        change, usual = partial(_change, self.app.folder.box), Box()
        title = _marked(t("Second and third house"), box.house_prices == usual.house_prices)
        edit = self.opener(
            Counts,
            title,
            lambda prices: change(house_prices=tuple(prices)),
            list(zip((t("Second house"), t("Third house")), box.house_prices, strict=True)),
        )
        removes = box.step2_removes_lowest
        page.keys(
            [
                Key("houses", f"{title}: {nouns.listed(box.house_prices)}", edit),
                Key(
                    "step2-market",
                    _marked(t("Step 2 replaces the lowest card"), removes),
                    partial(change, step2_removes_lowest=not removes),
                    on=removes,
                ),
                _list_key("tiles", self, t("Cost tiles"), box.tiles, lambda row: change(tiles=row)),
            ],
            1,
            left=True,
        )
        label = _marked(t("Filling a shelter place costs"), not box.shelter_price)
        page.count("shelter", label, box.shelter_price, (0, 99), lambda price: change(shelter_price=price))
        page.label(t("Discount markers") + ("" if box.marker else f": {t('not entered yet')}"))
        paint_marker_form(page, box.marker or Marker(0, piles=False), lambda marker: change(marker=marker))

    def paint(self, page: Page) -> None:
        box = self.box
        if box.invented:
            page.say(t(nouns.SOURCES["invented"]), "bold")
        page.keys(choices("count", {n: str(n) for n in PLAYER_COUNTS}, self.players, self.setter("players")))
        paint_essentials(page, self, box, self.players)
        self._paint_assumed(page, box)
        page.title(t("Cards"))
        whole = Key(
            "complete",
            t("These are all the cards"),
            partial(_change, self.app.folder.box, complete=not box.complete),
            on=box.complete,
        )
        page.keys(
            [
                Key("add", t("Add"), self.opener(NumberPad, t("Enter its number"), self._edit_card, (1, HIGHEST_CARD))),
                whole,
            ]
        )
        for number, card in box.cards.items():
            described = Key(
                f"card:{number}",
                f"{number} · {nouns.noun(card.kind)}: {card_words(card)}",
                partial(self._edit_card, number),
            )
            page.line([described, Key(f"forget:{number}", "✕", partial(self._forget, number))], [0, 7], left=True)

    def _import(self, text: str) -> None:
        kept = self.app.folder.box.import_outpost(read_box(text))
        self.app.say(t("Imported. The previous box is kept as {file}", file=kept) if kept else t("Imported."))

    def actions(self) -> Iterable[Key]:
        yield Key("map", t("Map"), self.opener(MapEditor), "m")
        yield Key("export", t("Export"), partial(export, self.app, "outpost.toml", lambda: write_box(self.box)), "e")
        yield Key("import", t("Import"), partial(ask_for_file, self.app, self._import), "i")
