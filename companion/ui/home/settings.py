"""Language, theme and text size."""

from functools import partial

from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import FILL_SCREEN, Screen
from companion.words.language import languages, t

TEXT_SIZES = (14, 16, 18, 21, 24)


class SettingsSheet(Screen):
    def heading(self) -> str:
        return t("Settings")

    def paint(self, page: Page) -> None:
        app = self.app
        page.title(t("Language"))
        names = {None: t("As the system")} | languages()
        page.keys(choices("language", names, app.settings.language, lambda code: app.change_settings(language=code)))
        page.label(t("The German and Chinese translations are model-made."))
        page.title(t("Theme"))
        themes = {"dark": t("Dark"), "light": t("Light"), "safe": t("Colour-blind safe")}
        page.keys(choices("theme", themes, app.palette, lambda theme: app.change_settings(theme=theme)))
        if app.served:
            page.title(t("Text size"))
            sizes = {size: str(size) for size in TEXT_SIZES}
            page.keys(choices("size", sizes, app.device.browser.text_size, app.device.set_text_size))
            page.title(t("Sound"))
            page.keys(
                Key(name, label, partial(app.change_settings, **{name: not is_on}), on=is_on)
                for name, label, is_on in (
                    ("chime", t("Chime when my turn comes"), app.settings.chime),
                    ("aloud", t("Read the chores aloud"), app.settings.aloud),
                )
                if name == "aloud" or app.seat.role == "player"
            )
        if app.device.browser.can_fill_screen:
            page.gap()
            page.keys([Key(FILL_SCREEN, t("Full screen"), lambda: None)])
