"""The calculator's plants, picked as cards."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from companion.engine.corrections import within
from companion.ui.kit.blocks import Blocks, Section
from companion.ui.kit.game_blocks import Card, Cards
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import PageKind
from companion.ui.kit.text import Face, Text, joined
from companion.ui.pieces import PiecePresenter
from companion.ui.pocket.game import deck_keys
from companion.ui.pocket.pocket import Pocket
from companion.ui.shell import Screen
from companion.words.language import t


class PlantCards(Screen):
    """Every card of the game. A tap is stored at once, so Back loses nothing."""

    kind: ClassVar[PageKind] = "overview"

    def __init__(self, pocket: Pocket) -> None:
        super().__init__()
        self.pocket = pocket

    @property
    def presenter(self) -> PiecePresenter:
        return PiecePresenter(self.pocket.board.opening(self.pocket.slate))

    @property
    def owned(self) -> tuple[int, ...]:
        return self.pocket.slate.plants or ()

    def card(self, number: int, face: Face) -> Card:
        raise NotImplementedError

    def body(self) -> Blocks:
        presenter = self.presenter
        numbers = sorted(presenter.position.cards.keys() - presenter.position.rules.terms.plants_out | set(self.owned))
        cards = [self.card(number, presenter.face(number)) for number in numbers]
        return [Section("", [Cards(cards)]), deck_keys(self.pocket)]


class OwnPlants(PlantCards):
    def heading(self) -> str:
        return t("Your plants")

    def _toggle(self, number: int) -> None:
        slate, plants = self.pocket.slate, tuple(sorted(toggled(self.owned, number)))
        within(len(plants), 0, self.pocket.rules.terms.most_plants)
        self.pocket.note(plants=plants, plant=None if slate.plant == number else slate.plant)

    def card(self, number: int, face: Face) -> Card:
        is_on = number in self.owned
        return Card(face, Key(f"plant:{number}", face.says, partial(self._toggle, number), on=is_on), is_idle=not is_on)

    def summary(self) -> Text:
        return joined(self.presenter.faces(self.owned))

    def _done(self) -> None:
        self.pocket.note(plants=self.owned)
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        return [Key("ok", t("OK") if self.owned else t("I have none yet"), self._done, primary=True)]


class NewPlant(PlantCards):
    def heading(self) -> str:
        return t("The plant to bid for")

    def _pick(self, number: int | None) -> None:
        self.pocket.note(
            plant=number, price=None, scrapped=None, powered=None, outdated=self.pocket.slate.outdated - {"plant"}
        )
        self.app.close(self)

    def card(self, number: int, face: Face) -> Card:
        if number in self.owned:
            return Card(face, is_idle=True)
        return Card(
            face, Key(f"plant:{number}", face.says, partial(self._pick, number), on=number == self.pocket.slate.plant)
        )

    def actions(self) -> Iterable[Key]:
        return [Key("none", t("No plant"), partial(self._pick, None), "n", tone="lesser")]
