"""A game as one seat may know it."""

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.guesses import DECK
from companion.engine.journal import Game
from companion.engine.outcome import Outcome
from companion.engine.position import Position
from companion.engine.secrecy import HIDDEN, hide_entry, hide_money
from companion.record.options import Options
from companion.words import guesses


class View(Struct, frozen=True):
    """The money of the `hidden` players is unknown in every position of `game`, and in none of its entries."""

    game: Game
    options: Options = Options()
    hidden: frozenset[str] = frozenset()
    keeps_score: bool = True
    """Whether this seat enters everyone's moves, corrects, amends and undoes."""

    player: str = ""
    """Whose own seat this is."""

    @property
    def position(self) -> Position:
        return self.game.position

    def until(self, count: int) -> "View":
        return replace(self, game=self.game.until(count))

    def money(self, name: str) -> str:
        player = self.position.players[name]
        mark = guesses.mark(self.position, f"money:{name}")
        if name in self.hidden:
            return HIDDEN + mark
        return "?" if "money" in player.unknown else f"{player.money}{mark}"

    def to_check(self) -> frozenset[str]:
        """Returns the guesses that anybody can check with a look at the table."""
        return self.position.guessed - {DECK, *(f"money:{name}" for name in self.hidden)}


class Redaction:
    """Hides these players' money in a game. It remembers its work, since most games differ in their last entry."""

    def __init__(self, names: frozenset[str]) -> None:
        self.names = names
        self._last: tuple[Game, Game] | None = None

    def of(self, game: Game) -> Game:
        if not self.names:
            return game
        if self._last is None:
            opening = Outcome(hide_money(game.opening.position, self.names), game.opening.chores)
            self._last = game.until(0), Game(opening)
        whole, shown = self._last
        if whole is not game:
            pairs = zip(whole.entries, game.entries, strict=False)
            entries = list(shown.entries[: sum(old is new for old, new in pairs)])
            for entry in game.entries[len(entries) :]:
                entries.append(hide_entry(entry, (entries[-1] if entries else shown.opening).position, self.names))
            self._last = game, Game(shown.opening, tuple(entries))
        return self._last[1]
