"""Language, theme and text size."""

from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import FILL_SCREEN, Screen
from companion.words.language import LANGUAGES, t

TEXT_SIZES = (14, 16, 18, 21, 24)


class SettingsSheet(Screen):
    def heading(self) -> str:
        return t("Settings")

    def paint(self, page: Page) -> None:
        app = self.app
        page.title(t("Language"))
        languages = {None: t("As the system"), **LANGUAGES}
        page.keys(
            choices("language", languages, app.settings.language, lambda code: app.change_settings(language=code))
        )
        page.label(t("The German and Chinese translations are model-made."))
        page.title(t("Theme"))
        themes = {"dark": t("Dark"), "light": t("Light"), "safe": t("Colour-blind safe")}
        page.keys(choices("theme", themes, app.palette, lambda theme: app.change_settings(theme=theme)))
        if app.served:
            page.title(t("Text size"))
            sizes = {size: str(size) for size in TEXT_SIZES}
            page.keys(choices("size", sizes, app.device.browser.text_size, app.device.set_text_size))
        if app.device.browser.can_fill_screen:
            page.gap()
            page.keys([Key(FILL_SCREEN, t("Full screen"), lambda: None)])
