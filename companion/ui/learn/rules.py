"""The rules at hand, with a search."""

from collections.abc import Iterable
from functools import partial

from companion.engine.ruleset import Ruleset
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.learn.card import Chooser
from companion.ui.shell import Screen
from companion.words import nouns, reference
from companion.words.language import t, tn


class RulesSheet(Screen):
    def __init__(self, rules: Ruleset | None = None, topic: str = "summary") -> None:
        """With no ruleset, the reader chooses a board. An empty topic is the list of topics."""
        super().__init__()
        self.fixed, self.query = rules, topic

    def opened(self) -> None:
        self.chooser = Chooser(self.app)

    @property
    def rules(self) -> Ruleset:
        return self.fixed or self.chooser.game().position.rules

    def heading(self) -> str:
        setup = self.rules.setup
        return f"{t('Rules')} · {nouns.game_name(setup)} · {tn('{n} player', '{n} players', len(setup.players))}"

    def _show(self, query: str) -> None:
        self.query = query.strip()
        self.offsets.clear()

    def paint(self, page: Page) -> None:
        rules = self.rules
        if not self.query:
            if not self.fixed:
                self.chooser.paint(page)
                page.gap()
            page.keys(
                (
                    Key(f"topic:{key}", each.title, partial(self._show, key))
                    for key, each in reference.topics(rules).items()
                ),
                4,
            )
            return
        for topic in (found := reference.search(rules, self.query)):
            page.title(topic.title)
            for paragraph in topic.paragraphs:
                page.bullets([paragraph])
                page.y += page.look.touch
        if not found:
            page.say(t("Nothing found."))

    def bar(self) -> Iterable[Key]:
        yield Key("back", t("Back"), self.app.back, "escape")
        yield Key("topics", t("All topics"), partial(self._show, ""), "t")
        yield Key("search", t("Search"), self.opener(TextEntry, t("Search"), self._show), "/")
