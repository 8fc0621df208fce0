"""The computer players of a saved game: their thinking, and the move that waits for a tap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from companion.advice.autoplay import due_bot, due_guest
from companion.advice.guests import waits_for_a_tap
from companion.advice.pacing import SharedWork, Work, finished
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.moves import Bid, Build, Buy, Offer, Pass
from companion.saves.saved_game import SavedGame

if TYPE_CHECKING:
    from companion.advice.bots import Choice, EasyPlayer


class Computers:
    def __init__(self, saved: SavedGame, *, may_think: bool) -> None:
        self._saved, self._may_think = saved, may_think
        self._chosen: tuple[Game, Choice] | None = None

    def _bot(self) -> EasyPlayer | None:
        saved, options = self._saved, self._saved.options
        if saved.waiting or not options.bots:
            return None
        return due_guest(saved.game.position, options.bots, saved.history.proxies, secret=options.secret)

    @property
    def due(self) -> str:
        """The name of the computer player whose turn it is, if any."""
        return bot.name if (bot := self._bot()) else ""

    def choice(self) -> Choice | None:
        """Gives the move that waits for a tap. A slow player has none until it has been left to `think`."""
        game = self._saved.game
        if not (self._chosen and self._chosen[0] is game):
            bot = self._bot()
            self._chosen = (game, finished(bot.think())) if bot and not bot.is_slow else None
        return self._chosen[1] if self._chosen else None

    @property
    def is_thinking(self) -> bool:
        return bool(self.due) and self.choice() is None

    def _thought(self, bot: EasyPlayer) -> SharedWork[Choice]:
        """Gives the work on this move, which the other seats of the game may have begun."""
        version = self._saved.version
        if version is None or version.history is not self._saved.history:
            return SharedWork(bot.think())
        version.thought = version.thought or SharedWork(bot.think())
        return version.thought

    def think(self) -> Work[None]:
        """Works a slow move out, and enters it unless it waits for a tap. Of several seats, the first to finish does."""
        saved, asked = self._saved, self._saved.game
        if not (self._may_think and (bot := self._bot())):
            return
        choice = yield from self._thought(bot).result()
        if saved.game is not asked:
            return
        # After an undo every move waits, since entering it at once would redo it.
        if saved.can_redo or waits_for_a_tap(asked.play(choice.move).entries[-1], saved.options.bots):
            self._chosen = asked, choice
            return
        try:
            saved.follow_up(choice.move)
        except Refusal as refusal:
            if refusal.rule != "save.stale":
                raise

    def reasons(self) -> Work[list[tuple[str, Choice]]]:
        """Gives the choice behind each of the computer players' latest moves."""
        options, found = self._saved.options, []
        for entry in self._saved.recent:
            bot = due_bot(entry.before, options.bots, secret=options.secret)
            if bot and isinstance(entry.move, Offer | Bid | Pass | Buy | Build):
                choice = yield from bot.think()
                if choice.move == entry.move:
                    found.append((bot.name, choice))
        return found
