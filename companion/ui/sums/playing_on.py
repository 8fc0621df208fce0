"""Playing on from a turning point, in a new practice game. The game that is reviewed stays as it is."""

from contextlib import suppress
from functools import partial

from companion.advice.numbering import rounds_of
from companion.engine.facts import Refusal
from companion.engine.guesses import DECK
from companion.engine.journal import Game
from companion.engine.moves import Confirm, Offer, Win
from companion.engine.position import Position
from companion.record.options import Level, Options
from companion.record.records import Notes
from companion.saves.history import Fork
from companion.ui import pieces
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.words.language import t


def obstacle(position: Position) -> str:
    """Says why computers cannot take this position over, or nothing if they can."""
    if position.rules.terms.lacks_plants:
        return t("You cannot play on, since the app does not know every plant of this deck.")
    if position.unknown - {"round"} or any(position.players[name].unknown for name in position.order):
        return t("You cannot play on from here, since some figures were secret or not entered.")
    return ""


def _start(game: Game, fork: Fork) -> Game:
    """Gives the game before the entry. Its guesses count as right, since there is no table to check them against."""
    move, start = game.entries[fork.entry].move, game.until(fork.entry)
    if start.position.guessed - {DECK}:
        start = start.play(Confirm())
    due = start.position.due
    if isinstance(move, Win) and due and due.kind == "choose" and fork.player not in due.players:
        # The auction was entered by its result. Left to itself, the computer might put another plant up.
        with suppress(Refusal):
            start = start.play(Offer(due.players[0], move.plant))
    return start


def _play_on(app: Shell, game: Game, fork: Fork) -> None:
    before, player = game.entries[fork.entry].before, pieces.short_name(game.setup, fork.player)
    bots: dict[str, Level] = {name: "expert" for name in game.setup.players if name != fork.player}
    options = Options(advice="warnings", bots=bots, seed=app.dice.getrandbits(32), practice=True)
    title = t("{player}, from round {round}", player=player, round=str(rounds_of(game)[fork.entry]))
    app.play(app.folder.create(_start(game, fork), Notes(title, options=options), fork=fork))
    said = [
        t("You are {player}. The computer plays the others, and the app deals.", player=player),
        t("The guessed figures count as right.") if before.guessed - {DECK} else "",
        t("This is practice, and “Back” leads to the review."),
    ]
    app.say(" ".join(filter(None, said)))


def play_on_key(app: Shell, game: Game, player: str, entry: int | None) -> Key | None:
    """Gives the key that plays on before this entry. Only the table's seat can add a game to the folder."""
    if not app.keeps_score:
        return None
    start = None
    if entry is not None and not obstacle(game.entries[entry].before):
        start = partial(_play_on, app, game, Fork(app.game_key, entry, player))
    return Key("play-on", t("Play on from here"), start, primary=True)
