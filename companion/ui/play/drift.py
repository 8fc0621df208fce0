"""Where one of the app's figures bars a move, the key that corrects that figure on the spot."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.engine.fuel_market import slot_prices
from companion.engine.guesses import kind_of, owner_of
from companion.engine.moves import Buy, Correction, PlayerCorrection, SetFuel, SetTrack
from companion.engine.position import Position, track_id
from companion.ui import pieces, screens
from companion.ui.desks.forms import fuel_counts
from companion.ui.desks.money_pad import MoneyPad
from companion.ui.kit.blocks import Note
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.sheet import Sheet
from companion.ui.table.pen import Pen
from companion.words import nouns
from companion.words.language import t

LABELS = {
    "money": N_("Correct {player}’s money"),
    "fuel": N_("Correct {player}’s fuel"),
    "plants": N_("Correct {player}’s plants"),
    "cities": N_("Correct {player}’s cities"),
    "market": N_("Correct the plant market"),
    "step": N_("Correct the Step"),
}
CORRECTING = "correct:"
"""It starts the door of a figure's correction, which a refusal opens and no lasting key."""


def barring_figures(position: Position, refusal: Refusal, mover: str) -> list[str]:
    """Gives the ids of the figures that would let the refused move pass, if they were different."""
    facts = refusal.facts
    name = facts.get("player", mover)
    match refusal.rule.split("."), refusal.case:
        case ["money", "short"], _:
            return [f"money:{name}"]
        case (["fuel", "storage"], "none") | (["plants", "not-owned"], _):
            return [f"plants:{name}"]
        case ((["fuel", "storage"] | ["fuel", "surplus"] | ["power", "fuel"]), _):
            return [f"fuel:{name}"]
        case (["fuel", "sold-out"], "") | (["table", "impossible"], "tokens"):
            sold = position.rules.figures.board.fuel
            return [track_id(market, facts["kind"]) for market in position.fuel if facts["kind"] in sold[market]]
        case ["auction", "not-on-offer"], "":
            return ["market"]
        case ["build", "full" | "first" | "twice"], _:
            return [f"cities:{each}" for each in position.order if facts.get("city") in position.players[each].cities]
        case ["build", "closed"], _:
            return ["step"]
    return []


class Drift:
    def __init__(self, pen: Pen) -> None:
        self.pen, self.position = pen, pen.keeper.view().position

    def _enter(self, change: Correction) -> None:
        """Submits a correction.

        A player's figure can be entered after the market's was corrected on the way, but not over their own move.
        """
        now, seen = self.pen.keeper.view().position, self.position
        name = change.player if isinstance(change, PlayerCorrection) else ""
        self.pen.submit(now if name and now.players[name] == seen.players[name] else seen, change)

    def _track(self, id: str) -> tuple[str, str, str]:
        """Gives a track's market, its fuel, and its name."""
        market, _, kind = owner_of(id).partition("/")
        name = nouns.fuel_kind(self.position.rules, kind)
        return market, kind, f"{name} ({nouns.noun(market)})" if len(self.position.fuel) > 1 else name

    def _stock_sheet(self, name: str, enter: Callable[[Correction], object]) -> Sheet:
        title, held = t("The fuel that {player} has", player=name), self.position.players[name].fuel
        return fuel_counts(title, self.position.rules, held, lambda fuel: enter(SetFuel(name, fuel)))

    def _track_sheet(self, id: str) -> Sheet:
        market, kind, name = self._track(id)
        counts = {n: str(n) for n in range(len(slot_prices(self.position, market, kind)) + 1)}
        named = market if len(self.position.fuel) > 1 else None
        title = t("How much {fuel} is on the market?", fuel=name)
        return Menu(title, lambda count: self._enter(SetTrack(kind, count, named)), counts)

    def _sheet(self, id: str) -> Sheet:
        match id.partition(":"):
            case "money", _, name:
                return MoneyPad(name, self._enter)
            case "fuel", _, name:
                return self._stock_sheet(name, self._enter)
            case "fuel-market", _, _:
                return self._track_sheet(id)
        return screens.CorrectTable(self.pen.keeper, figure=id)

    def open(self, id: str) -> None:
        sheet = self._sheet(id)
        sheet.door = CORRECTING + id
        self.pen.app.open(sheet)

    def _label(self, id: str) -> str:
        kind, owner = kind_of(id), owner_of(id)
        if kind == "fuel-market":
            return t("Correct the market’s {fuel}", fuel=self._track(id)[2])
        return t(LABELS[kind]).format(player=owner and pieces.short_name(self.position.rules.setup, owner))

    def keys(self, refusal: Refusal, mover: str) -> Iterator[Key]:
        for id in barring_figures(self.position, refusal, mover):
            yield Key(CORRECTING + id, self._label(id), partial(self.open, id), tone="lesser", icon="pencil")

    def _reopen_turn(self, name: str, at: int) -> None:
        """Asks for the player's fuel, which then takes the place of the entries from this index."""
        keeper, seen = self.pen.keeper, self.pen.keeper.view()
        span = range(at, len(seen.game.entries))
        self.pen.app.open(self._stock_sheet(name, lambda change: keeper.amend(seen, span, [change], "typo")))

    def _ask_whose(self, turns: Mapping[str, int]) -> None:
        names = {name: name for name in turns}
        if len(turns) > 1:
            self.pen.app.open(Menu(t("Who can take more?"), lambda name: self._reopen_turn(name, turns[name]), names))
        else:
            self._reopen_turn(*next(iter(turns.items())))

    def passed_over(self) -> Note | None:
        """Names the people whose buying the app has just ended, because its figures allow them no token."""
        view = self.pen.keeper.view()
        if not (self.position.rules.terms.tokens_a_turn and view.keeps_score):
            return None
        recent = self.pen.keeper.chores.recent()
        followed = enumerate((entry.move for entry in recent[1:]), len(view.game.entries) - len(recent) + 1)
        turns = {
            move.player: at
            for at, move in followed
            if isinstance(move, Buy) and not any(move.fuel) and move.player not in view.options.bots
        }
        if not turns:
            return None
        text = t("By the app’s figures, {players} can take no more fuel.", players=nouns.listed(turns))
        return Note(text, keys=[Key("passed-over", t("Correct"), partial(self._ask_whose, turns), tone="lesser")])
