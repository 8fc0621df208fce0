"""The second step: who plays, in which colour and order, and whether money is secret."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import ClassVar

from companion.components.text import N_
from companion.engine.setup import COLOURS, check_players
from companion.record.options import Level
from companion.saves.group import known_group
from companion.ui.drafts import Chair, Draft, Party, Stage, Step, next_key
from companion.ui.kit.blocks import Beside, Blocks, Field, Keys, Section
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key, choices, nothing
from companion.ui.kit.text import Pawn
from companion.ui.options import money_choice
from companion.ui.pieces import letters, short_among
from companion.ui.setup.options import options_key, options_line
from companion.words import nouns
from companion.words.language import t

_NEXT_LEVEL: dict[Level | None, Level | None] = {None: "easy", "easy": "good", "good": "expert", "expert": None}
_KINDS: dict[Level | None, str] = {
    None: N_("Person"),
    "easy": N_("Easy computer"),
    "good": N_("Good computer"),
    "expert": N_("Expert computer"),
}
MOST_KNOWN = 12
"""Players of earlier games who are offered."""


def pawns(party: Party) -> dict[Chair, Pawn]:
    """Gives each chair's pawn, with its short name."""
    letter = letters(tuple(chair.name for chair in party.chairs))
    return {chair: Pawn(letter[chair.name], chair.colour, short_among(letter, chair.name)) for chair in party.chairs}


class PlayersStep(Step[Draft]):
    stage: ClassVar[Stage] = "players"

    def opened(self) -> None:
        self.party = self.draft.party
        self.known = dict(islice(known_group(self.app.folder, self.app.settings.merged).colours.items(), MOST_KNOWN))

    def heading(self) -> str:
        return t("Who plays?")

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
        """Seats a known player on the first chair that has no name yet, or else on a new one. A seated one leaves."""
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

    def _chair(self, at: int, chair: Chair, pawn: Pawn) -> Beside:
        seat, colour, kind = t("Seat {number}", number=at + 1), nouns.noun(chair.colour), t(_KINDS[chair.bot])
        name = Field(
            f"name:{at}",
            seat,
            chair.typed,
            partial(setattr, chair, "typed"),
            nothing,
            placeholder=chair.usual_name,
            mark=Pawn(pawn.letter, pawn.colour),
        )
        recolour, up = partial(self._recolour, chair), t("Move up")
        keys = [
            Key(f"colour:{at}", colour, recolour, tone="lesser", icon="palette", name=f"{seat}: {colour}"),
            Key(f"up:{at}", up, partial(self._move_up, at), tone="lesser", name=f"{seat}: {up}"),
        ]
        if self.draft.takes_computers():
            change = partial(chair.seat, _NEXT_LEVEL[chair.bot])
            icon: IconName = "bot" if chair.bot else "user"
            keys.insert(1, Key(f"bot:{at}", kind, change, tone="lesser", icon=icon, name=f"{seat}: {kind}"))
        return Beside([name, Keys(keys)])

    def _known_players(self) -> Keys | None:
        seated = tuple(chair.name for chair in self.party.chairs)
        keys = [
            Key(
                f"known:{name}",
                [Pawn(letters(seated if name in seated else (name,))[name], colour), f" {name}"],
                partial(self._toggle_known, name),
                on=name in seated,
                name=t("{player} plays", player=name),
            )
            for name, colour in self.known.items()
        ]
        return Keys(keys, "choice", t("From earlier games")) if keys else None

    def _order(self, seated: dict[Chair, Pawn]) -> Keys:
        """Gives a key for each player. They keep their seats' places, and only their numbers change."""
        party = self.party
        places = {chair: place for place, chair in enumerate(party.ordered, 1)}
        keys = [
            Key(
                f"order:{at}",
                [f"{places[chair]}. ", seated[chair]],
                partial(self._put_next, chair),
                on=chair in party.order,
            )
            for at, chair in enumerate(party.chairs)
        ]
        lots = Key("lots", t("Draw lots"), partial(party.draw_lots, self.app.dice), "l", tone="lesser", icon="dices")
        return Keys([*keys, lots], "choice", t("First order: tap the players in turn"))

    def body(self) -> Blocks:
        party, seated = self.party, pawns(self.party)
        counts = choices("count", {n: str(n) for n in self.draft.player_counts()}, len(party.chairs), party.resize)
        chairs = [self._chair(at, chair, seated[chair]) for at, chair in enumerate(party.chairs)]
        return [
            Beside([Keys(counts, "choice", t("Players")), money_choice(party.secret, party.choose_money)]),
            self._known_players(),
            Section(t("Names, clockwise by seat"), chairs),
            self._order(seated),
        ]

    def summary(self) -> str:
        return options_line(self.draft)

    def actions(self) -> Iterable[Key]:
        yield options_key(self.app, self.draft)
        if self.party.has_chosen_money:
            yield next_key(self.draft.own_step() or t("Lay out"), self.proceed)
        else:
            yield Key("next", t("Choose open or secret money"), None, primary=True)

    def typed(self, letter: str) -> None:
        if letter in map(str, self.draft.player_counts()):
            self.party.resize(int(letter))

    def proceed(self) -> None:
        check_players([chair.name for chair in self.party.chairs])
        # A variant that was chosen under Options can take fewer players.
        if self.draft.fit_party():
            self.draft.open_own_steps(self.app)
