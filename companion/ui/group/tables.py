"""The games that are being played, for a watcher to choose from."""

from functools import partial

from companion.ui.kit.page import Key, Page
from companion.ui.shell import Screen
from companion.ui.titles import describe
from companion.words.language import t


class Tables(Screen):
    def heading(self) -> str:
        return t("Choose a table")

    def paint(self, page: Page) -> None:
        tables = self.app.folder.tables()
        keys = (
            Key(f"game:{key}", describe(cover), partial(self.app.resume, key), on=key == self.app.game_key)
            for key, cover in tables
        )
        page.keys(keys, 1, left=True)
        if not tables:
            page.label(t("No game is being played."))
