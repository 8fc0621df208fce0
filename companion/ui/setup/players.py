"""Who plays: names, colours, seats and the first order."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from companion.components.names import tidy
from companion.engine.setup import COLOURS, check_players
from companion.record.options import Level
from companion.saves.group import known_group
from companion.ui.drafts import Chair, Draft, Step
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.kit.text import Span, fit, width
from companion.ui.setup.options import OptionsStep
from companion.words import nouns
from companion.words.language import t

_NEXT_LEVEL: dict[Level | None, Level | None] = {None: "easy", "easy": "good", "good": "expert", "expert": None}
MOST_CHIPS = 12


class PlayersStep(Step[Draft]):
    def opened(self) -> None:
        self.party = self.draft.party
        self.known = dict(islice(known_group(self.app.folder, self.app.settings.merged).colours.items(), MOST_CHIPS))

    def heading(self) -> str:
        return t("Players, clockwise by seat")

    def _rename(self, chair: Chair, text: str) -> None:
        name = tidy(text) or nouns.noun(chair.colour)
        check_players([name if each is chair else each.name for each in self.party.chairs])
        chair.typed = tidy(text)

    def _recolour(self, chair: Chair) -> None:
        at, spare = COLOURS.index(chair.colour), self.party.spare_colours()
        chair.colour = next(colour for colour in COLOURS[at:] + COLOURS[:at] if colour in spare)

    def _move_up(self, at: int) -> None:
        chairs = self.party.chairs
        chairs[at - 1], chairs[at] = chairs[at], chairs[at - 1]

    def _put_next(self, chair: Chair) -> None:
        order = self.party.order
        self.party.order = [chair] if chair in order else [*order, chair]

    def _toggle_known(self, name: str) -> None:
        """A known player takes the first chair that has no name yet, or else a new one."""
        party, counts = self.party, self.draft.player_counts()
        if taken := next((chair for chair in party.chairs if chair.name == name), None):
            if len(party.chairs) > counts[0]:
                party.chairs.remove(taken)
            else:
                taken.typed = ""
            return
        if all(chair.typed for chair in party.chairs):
            party.resize(min(counts[-1], len(party.chairs) + 1))
        chair = next((chair for chair in party.chairs if not chair.typed), party.chairs[-1])
        holder = next((each for each in party.chairs if each.colour == self.known[name]), None)
        if holder is None or not holder.typed:
            if holder:
                holder.colour = chair.colour
            chair.colour = self.known[name]
        chair.typed, chair.bot = name, None

    def _paint_chair(self, page: Page, at: int, chair: Chair) -> None:
        rename = self.opener(TextEntry, t("Name"), partial(self._rename, chair), chair.typed)
        keys = [
            Key(f"name:{at}", [chair.name, Span(" ✎", "muted")], rename),
            Key(f"colour:{at}", nouns.noun(chair.colour), partial(self._recolour, chair), paper=chair.colour),
            Key(f"up:{at}", "▲", partial(self._move_up, at)),
        ]
        sizes = [0, min(10, page.width // 5), 6]
        if self.draft.takes_computers():
            kinds = {
                None: t("Person"),
                "easy": t("Easy computer"),
                "good": t("Good computer"),
                "expert": t("Expert computer"),
            }
            keys.append(Key(f"bot:{at}", kinds[chair.bot], partial(setattr, chair, "bot", _NEXT_LEVEL[chair.bot])))
            sizes.append(min(page.width // 4, max(map(width, kinds.values())) + 2))
        page.line(keys, sizes)

    def paint(self, page: Page) -> None:
        party, seated = self.party, [chair.name for chair in self.party.chairs]
        page.keys(choices("count", {n: str(n) for n in self.draft.player_counts()}, len(party.chairs), party.resize))
        page.keys(
            Key(
                f"known:{name}",
                Span(f" {fit(name, 10)} ", f"bold on {colour}"),
                partial(self._toggle_known, name),
                on=name in seated,
            )
            for name, colour in self.known.items()
        )
        page.gap()
        for at, chair in enumerate(party.chairs):
            self._paint_chair(page, at, chair)
        page.title(t("First order: tap the players in turn"))
        places = {chair: place for place, chair in enumerate(party.ordered, 1)}
        page.keys(
            Key(
                f"order:{at}",
                [Span(f"{places[chair]}. ", "bold accent"), fit(chair.name, 8)],
                partial(self._put_next, chair),
            )
            for at, chair in enumerate(party.chairs)
        )

    def actions(self) -> Iterable[Key]:
        return [Key("lots", t("Draw lots"), partial(self.party.draw_lots, self.app.dice), "l"), *super().actions()]

    def typed(self, letter: str) -> None:
        if letter in map(str, self.draft.player_counts()):
            self.party.resize(int(letter))

    def proceed(self) -> None:
        check_players([chair.name for chair in self.party.chairs])
        self.app.open(OptionsStep(self.draft))
