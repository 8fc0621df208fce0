"""The games that are being played, for a watcher to choose from."""

from dataclasses import replace
from functools import partial

from companion.ui.group.empty import nothing_here
from companion.ui.kit.blocks import Blocks, Keys
from companion.ui.shell import Screen
from companion.ui.titles import game_key
from companion.words.language import t


class Tables(Screen):
    def heading(self) -> str:
        return t("Choose a table")

    def body(self) -> Blocks:
        keys = [
            replace(game_key(f"game:{key}", cover, partial(self.app.resume, key), place), on=key == self.app.game_key)
            for place, (key, cover) in enumerate(self.app.folder.tables(), 1)
        ]
        return [Keys(keys, "list") if keys else nothing_here("users", t("No game is being played."))]
