"""A catch-up that has been begun, as plain data."""

from msgspec import Struct

from companion.advice.census import Census
from companion.advice.sketch import Sketch
from companion.engine.journal import Game
from companion.engine.moves import CatchUp
from companion.record.entries import Notation
from companion.record.writing import write_entry


class SketchDraft(Struct, frozen=True):
    """`entered` has a line of notation for each part. They were entered when the game had `at` entries."""

    at: int
    entered: dict[str, str]

    @staticmethod
    def of(sketch: Sketch, game: Game) -> "SketchDraft":
        positions = [game.opening.position, *(entry.position for entry in game.entries)]
        at = next((at for at, position in enumerate(positions) if position is sketch.position), len(game.entries))
        return SketchDraft(at, {id: write_entry(CatchUp((change,))) for id, change in sketch.entered.items()})

    def changes(self, notation: Notation) -> Census:
        """Reads the entered lines as corrections. Raises `Refusal` for a line that cannot be read."""
        moves = {id: notation.read(line) for id, line in self.entered.items()}
        return {id: move.changes[0] for id, move in moves.items() if isinstance(move, CatchUp)}
