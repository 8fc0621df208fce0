"""The calculator's question for the regions in play."""

from functools import partial

from msgspec.structs import replace

from companion.engine.setup import is_playable
from companion.ui.kit.blocks import Keys, Note
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Workspace
from companion.ui.maps import region_keys, regions_map
from companion.ui.pocket.facts import step_names
from companion.ui.pocket.tab import Tab
from companion.words.language import t


class Regions(Tab):
    """Where the Step is not known either, its keys confirm the regions, which saves a tap."""

    @property
    def chosen(self) -> tuple[str, ...]:
        return self.slate.choosing or ()

    def _toggle(self, region: str) -> None:
        self.pocket.note(choosing=tuple(toggled(self.chosen, region)))

    def _confirm(self, step: int | None) -> None:
        board = self.pocket.board.figures.board
        regions = tuple(name for name in board.regions if name in self.chosen)
        self.pocket.put(replace(self.slate, regions=regions, choosing=None, step=step).within(board))
        self.app.hold()

    def _keys(self, *, is_ready: bool) -> Keys:
        if self.slate.step or not self.pocket.rules.terms.has_steps:
            confirm = partial(self._confirm, self.slate.step) if is_ready else None
            return Keys([Key("ok", t("OK"), confirm, primary=True)])
        keys = [
            Key(f"step:{step}", name, partial(self._confirm, step) if is_ready else None, "xyz"[step - 1])
            for step, name in step_names().items()
        ]
        return Keys(keys, label=t("Then tap the Step"))

    def workspace(self) -> Workspace:
        figures, chosen = self.pocket.board.figures, self.chosen
        board, is_enough = figures.board, len(chosen) >= min(figures.terms.regions)
        is_ready = bool(chosen) and is_playable(board, chosen, self.pocket.rules.modules)
        is_apart = is_enough and not is_ready
        return Workspace(
            [regions_map(board, chosen, self._toggle)],
            self.band(t("Tap the regions in play"), str(len(chosen) or "")),
            news=[region_keys(board, chosen, self._toggle)],
            confirmation=[
                Note(t("These regions cannot be played together."), "bad") if is_apart else None,
                self._keys(is_ready=is_ready),
            ],
            turn="regions",
        )
