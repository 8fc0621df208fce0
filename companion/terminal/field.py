"""Textual's `Input`, which lies on the field that has the focus."""

from textual import events
from textual.geometry import Region
from textual.widgets import Input

from companion.ui.kit.blocks import Field
from companion.ui.kit.text import LONGEST_TYPED, harmless


class Editor(Input):
    def __init__(self) -> None:
        super().__init__(max_length=LONGEST_TYPED, compact=True, select_on_focus=False)
        self.cursor_blink = False
        self._field: tuple[object, str] | None = None

    def follow(self, sheet: object, field: Field, region: Region) -> None:
        """Takes the field's place and text. On arriving, it selects the text, so that typing replaces it."""
        text, is_new = harmless(field.text), self._field != (sheet, field.id)
        self._field, self.placeholder = (sheet, field.id), harmless(field.placeholder)
        self.styles.offset, self.styles.width, self.display = region.offset, region.width, bool(region)
        if is_new or text != self.value:
            self.value, self.cursor_position = text, len(text)
        if is_new:
            self.select_all()

    def leave(self) -> None:
        self._field, self.display = None, False

    async def take(self, event: events.Key | events.Paste) -> None:
        """Edits the text at once. Through the widget's own queue, a quick Enter would overtake the letters."""
        self.screen.set_focus(self, scroll_visible=False)
        if isinstance(event, events.Paste):
            self._write(" ".join(event.text.splitlines()))
        elif event.is_printable:
            self._write(event.character or "")
        elif (bound := self.screen.active_bindings.get(event.key)) and bound.node is self:
            await self.run_action(bound.binding.action)

    def _write(self, text: str) -> None:
        start, end = sorted(self.selection)
        self.replace(harmless(text)[: LONGEST_TYPED - len(self.value) + end - start], start, end)
