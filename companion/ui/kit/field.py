"""Textual's `Input`, laid over the surface while a sheet asks for text."""

from __future__ import annotations

from textual import widgets  # loads each widget at its first use, which keeps the start quick
from textual.geometry import Region

from companion.ui.kit.pads import LONGEST_TEXT, TextEntry
from companion.ui.kit.sheet import Sheet
from companion.ui.kit.surface import Surface


class Field:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._open: tuple[TextEntry, widgets.Input] | None = None

    def follow(self, sheet: Sheet, region: Region | None) -> None:
        if self._open and self._open[0] is not sheet:
            self._open[1].remove()
            self._open = None
            self._hand_keys_to(self.surface)
        if region and isinstance(sheet, TextEntry):
            if self._open is None:
                self._open = sheet, widgets.Input(sheet.text[:LONGEST_TEXT], max_length=LONGEST_TEXT)
                self.surface.screen.mount(self._open[1])
                self._hand_keys_to(self._open[1])
            self._open[1].styles.offset, self._open[1].styles.width = region.offset, region.width

    def _hand_keys_to(self, widget: Surface | widgets.Input) -> None:
        """At once, so that no quick letter is taken for a hotkey."""
        self.surface.can_focus = widget is self.surface
        self.surface.screen.set_focus(widget)

    def changed(self, event: widgets.Input.Changed) -> None:
        if self._open and event.input is self._open[1]:
            self._open[0].text = event.value
