"""Who plays: names, colours, seats and the first order."""

import random
from collections.abc import Iterable
from functools import partial

from companion.components.figures import PLAYER_COUNTS
from companion.components.names import tidy
from companion.engine.setup import COLOURS, check_players
from companion.saves.history import Level
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.kit.text import Span, fit, width
from companion.ui.setup.draft import Seat, Step
from companion.ui.setup.options import OptionsStep
from companion.ui.setup.outpost import BoxStep
from companion.ui.setup.regions import RegionsStep
from companion.variants.assemble import variants_for
from companion.words import nouns
from companion.words.language import t

_NEXT_LEVEL: dict[Level | None, Level | None] = {None: "easy", "easy": "good", "good": None}


class PlayersStep(Step):
    def heading(self) -> str:
        return t("Players, clockwise by seat")

    def _rename(self, seat: Seat, text: str) -> None:
        check_players(
            [(tidy(text) or nouns.noun(seat.colour)) if each is seat else each.name for each in self.draft.seats]
        )
        seat.typed = tidy(text)

    def _recolour(self, seat: Seat) -> None:
        at, taken = COLOURS.index(seat.colour), {each.colour for each in self.draft.seats}
        seat.colour = next(colour for colour in COLOURS[at:] + COLOURS[:at] if colour not in taken)

    def _move_up(self, at: int) -> None:
        seats = self.draft.seats
        seats[at - 1], seats[at] = seats[at], seats[at - 1]

    def _put_next(self, seat: Seat) -> None:
        order = self.draft.order
        self.draft.order = [seat] if seat in order else [*order, seat]

    def _draw_lots(self) -> None:
        self.draft.order = random.sample(self.draft.seats, len(self.draft.seats))

    def paint(self, page: Page) -> None:
        draft = self.draft
        figures = None if draft.is_outpost else draft.figures
        counts = [n for n in PLAYER_COUNTS if figures is None or draft.variant in variants_for(figures, n)]
        page.keys(choices("count", {n: str(n) for n in counts}, len(draft.seats), draft.resize))
        page.gap()
        kinds = {None: t("Person"), "easy": t("Easy computer"), "good": t("Good computer")}
        for at, seat in enumerate(draft.seats):
            rename = self.opener(TextEntry, t("Name"), partial(self._rename, seat), seat.typed)
            keys = [
                Key(f"name:{at}", [seat.name, Span(" ✎", "muted")], rename),
                Key(f"colour:{at}", nouns.noun(seat.colour), partial(self._recolour, seat), paper=seat.colour),
                Key(f"up:{at}", "▲", partial(self._move_up, at)),
            ]
            if not (draft.is_outpost or draft.mid_game):
                keys.append(Key(f"bot:{at}", kinds[seat.bot], partial(setattr, seat, "bot", _NEXT_LEVEL[seat.bot])))
            page.line(
                keys,
                [0, min(10, page.width // 5), 6, min(page.width // 4, max(map(width, kinds.values())) + 2)][
                    : len(keys)
                ],
            )
        page.title(t("First order: tap the players in turn"))
        places = {seat: place for place, seat in enumerate(draft.ordered, 1)}
        page.keys(
            Key(
                f"order:{at}",
                [Span(f"{places[seat]}. ", "bold accent"), fit(seat.name, 8)],
                partial(self._put_next, seat),
            )
            for at, seat in enumerate(draft.seats)
        )

    def actions(self) -> Iterable[Key]:
        return [Key("lots", t("Draw lots"), self._draw_lots, "l"), *super().actions()]

    def typed(self, letter: str) -> None:
        if letter in tuple(map(str, PLAYER_COUNTS)) and self.draft.variant != "trust":
            self.draft.resize(int(letter))

    def following(self) -> Sheet:
        draft = self.draft
        check_players([seat.name for seat in draft.seats])
        return OptionsStep(draft, BoxStep if draft.is_outpost else RegionsStep)
