"""Language, theme, text size and sound."""

from collections.abc import Iterator
from functools import partial

from companion.ui.kit.blocks import Blocks, Keys, Paragraph, Section
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key, choices, nothing
from companion.ui.shell import Screen
from companion.words.language import languages, t

TEXT_SIZES = (14, 16, 18, 21, 24)


class SettingsSheet(Screen):
    def heading(self) -> str:
        return t("Settings")

    def _language(self) -> Section:
        app, names = self.app, {None: t("As the system")} | languages()
        keys = choices("language", names, app.settings.language, lambda code: app.change_settings(language=code))
        remark = Paragraph(t("The German and Chinese translations are model-made."), "aside")
        return Section(t("Language"), [Keys(keys, "choice"), remark])

    def _look(self) -> Section:
        app = self.app
        themes = {"dark": t("Dark"), "light": t("Light"), "safe": t("Colour-blind safe")}
        theme_keys = choices("theme", themes, app.theme, lambda theme: app.change_settings(theme=theme))
        sizes = choices("size", {size: str(size) for size in TEXT_SIZES}, app.text_size, app.set_text_size)
        fill = Key("fill-screen", t("Full screen"), nothing, tone="lesser", icon="maximize", deed="fill-screen")
        return Section(
            "",
            [
                Keys(theme_keys, "choice", t("Theme")),
                Keys(sizes, "choice", t("Text size")) if app.can("resize") else None,
                Keys([fill]) if app.can("fill-screen") else None,
            ],
        )

    def _switch(self, name: str, label: str, icon: IconName) -> Key:
        """Gives the key for a sound. A browser allows sound only once a tap has asked for it."""
        is_on = getattr(self.app.settings, name)
        flip = partial(self.app.change_settings, **{name: not is_on})
        state = t("On") if is_on else t("Off")
        return Key(name, label, flip, on=is_on, icon=icon, detail=state, name=label, deed="" if is_on else "sound")

    def _sounds(self) -> Iterator[Key]:
        if self.app.seat.role == "player":
            yield self._switch("chime", t("Chime when my turn comes"), "clock")
        yield self._switch("aloud", t("Read the chores aloud"), "volume-2")

    def body(self) -> Blocks:
        sound = Section(t("Sound"), [Keys(list(self._sounds()), "list")]) if self.app.can("sound") else None
        return [self._language(), self._look(), sound]
