"""Editing the table's Outpost box: its figures and cards, and passing it on."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from companion.components.figures import PLAYER_COUNTS
from companion.outpost.assemble import practice_setup
from companion.outpost.box import (
    HIGHEST_CARD,
    HOUSES,
    KNOWN_END,
    KNOWN_STEP2,
    Box,
    Marker,
    OutpostCard,
    read_box,
    write_box,
)
from companion.rules.assemble import start
from companion.saves.own_box import OwnBox
from companion.ui import screens
from companion.ui.files import export, import_key
from companion.ui.kit.blocks import Beside, Block, Blocks, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.game_blocks import Tracks
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import Counts, NumberList, NumberPad, counter
from companion.ui.kit.page import PageKind
from companion.ui.presenters.editing import card_shelf, deleting_key, figure_key
from companion.ui.presenters.outpost.cards import CardForm, marker_form
from companion.ui.presenters.outpost.faces import labour_track, outpost_face
from companion.ui.presenters.outpost.map_editor import MapEditor
from companion.ui.shell import Screen
from companion.words import nouns
from companion.words.language import t, tn


def _change(own: OwnBox, **changes: object) -> None:
    own.set_outpost(replace(own.outpost(), **changes))


def _marked(label: str, assumed: bool) -> str:
    return f"{label} ({t('assumed')})" if assumed else label


def _list_key(
    id: str, sheet: Screen, title: str, numbers: Sequence[int], done: Callable[[tuple[int, ...]], object]
) -> Key:
    return figure_key(id, title, numbers, sheet.opener(NumberList, title, done, numbers))


def essentials(sheet: Screen, box: Box, players: int) -> list[Block]:
    """Gives the figures that a first game cannot start without."""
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
    if box.labour:
        labour.detail = tn("{n} worker", "{n} workers", len(box.labour))
    track = labour_track(box.labour, len(box.labour))._replace(note="")
    blocks: list[Block] = [*([Tracks([track])] if box.labour else []), Keys([labour, income], "list")]

    def set_threshold(name: str, value: int) -> None:
        change(**{name: {**getattr(box, name), players: value}})

    for name, known, value in zip(("step2", "end"), (KNOWN_STEP2, KNOWN_END), box.thresholds(players), strict=True):
        label = _marked(t(nouns.HOUSE_RULES[name]), players not in known | getattr(box, name))
        blocks.append(counter(name, label, value, (1, HOUSES), partial(set_threshold, name)))
    return blocks


class OutpostBox(Screen):
    kind: ClassVar[PageKind] = "overview"
    drafted: ClassVar[Kinds] = {"players": int, "is_deleting": bool}
    players, is_deleting = 4, False

    def heading(self) -> str:
        return f"{t('Your own box')} · {t('Outpost')}"

    def help(self) -> None:
        self.app.open(screens.RulesSheet(start(practice_setup(self.players)).position.rules))

    @property
    def box(self) -> Box:
        return self.app.folder.box.outpost()

    def _set_card(self, number: int, card: OutpostCard) -> None:
        _change(self.app.folder.box, cards=dict(sorted({**self.box.cards, number: card}.items())))

    def _forget(self, number: int) -> None:
        restore = partial(self._set_card, number, self.box.cards[number])
        _change(self.app.folder.box, cards={n: card for n, card in self.box.cards.items() if n != number})
        self.app.offer_undo(t("Deleted."), restore)

    def _edit_card(self, number: int) -> None:
        self.app.open(CardForm(number, partial(self._set_card, number), self.box.cards.get(number)))

    def _assumed(self, box: Box) -> Section:
        change, usual = partial(_change, self.app.folder.box), Box()
        title = _marked(t("Second and third house"), box.house_prices == usual.house_prices)
        edit = self.opener(
            Counts,
            title,
            lambda prices: change(house_prices=tuple(prices)),
            list(zip((t("Second house"), t("Third house")), box.house_prices, strict=True)),
        )
        removes = box.step2_removes_lowest
        switch = partial(change, step2_removes_lowest=not removes)
        keys = [
            figure_key("houses", title, box.house_prices, edit),
            _list_key("tiles", self, t("Cost tiles"), box.tiles, lambda row: change(tiles=row)),
            Key("step2-market", _marked(t("Step 2 replaces the lowest card"), removes), switch, on=removes),
        ]
        label = _marked(t("Filling a shelter place costs"), not box.shelter_price)
        shelter = counter("shelter", label, box.shelter_price, (0, 99), lambda price: change(shelter_price=price))
        marker = marker_form(box.marker or Marker(0, piles=False), lambda marker: change(marker=marker))
        markers = Section(t("Discount markers"), marker, note="" if box.marker else t("not entered yet"), is_bare=True)
        return Section(t("To check against your box"), [Keys(keys, "list"), shelter, markers])

    def _cards(self, box: Box) -> Section:
        faces = {number: outpost_face(number, card) for number, card in box.cards.items()}
        add = self.opener(NumberPad, t("Enter its number"), self._edit_card, (1, HIGHEST_CARD))
        switch = partial(_change, self.app.folder.box, complete=not box.complete)
        keys = [
            Key("add", t("Add"), add, icon="plus"),
            Key("complete", t("These are all the cards"), switch, on=box.complete),
        ]
        if not faces:
            advice = Paragraph(t("The app asks for each card when it is first drawn, and remembers it here."))
            return Section(t("Cards"), [advice, Keys(keys, "choice")])
        shelf = (
            card_shelf("forget", faces, self._forget)
            if self.is_deleting
            else card_shelf("card", faces, self._edit_card)
        )
        return Section(
            t("Cards"), [shelf, Keys(keys, "choice")], key=deleting_key(self.is_deleting, self.setter("is_deleting"))
        )

    def body(self) -> Blocks:
        box = self.box
        counts = choices("count", {n: str(n) for n in PLAYER_COUNTS}, self.players, self.setter("players"))
        needed = [*essentials(self, box, self.players), Keys(counts, "choice", t("For this many players"))]
        return [
            Note(t(nouns.SOURCES["invented"]), "accent") if box.invented else None,
            Beside([Section(t("Needed for a first game"), needed), self._assumed(box)]),
            self._cards(box),
        ]

    def _import(self, text: str) -> None:
        kept = self.app.folder.box.import_outpost(read_box(text))
        self.app.say(t("Imported. The previous box is kept as {file}", file=kept) if kept else t("Imported."))

    def bar(self) -> Iterable[Key]:
        save = partial(export, self.app, "outpost.toml", lambda: write_box(self.box))
        yield Key("map", t("Map"), self.opener(MapEditor), "m", icon="map")
        yield Key("export", t("Export"), save, "e", icon="download")
        yield import_key(self.app, "import", t("Import"), self._import, "i")
