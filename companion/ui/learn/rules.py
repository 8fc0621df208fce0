"""The rules at hand: the list of topics, one topic, or the answers to a question."""

from collections.abc import Iterable
from functools import partial

from companion.engine.ruleset import Ruleset
from companion.record.games import other_game
from companion.rules.assemble import start
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.learn.card import Chooser
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.shell import Screen
from companion.words import nouns, reference
from companion.words.language import t, tn
from companion.words.reference import Topic


class RulesSheet(Screen):
    def __init__(self, rules: Ruleset | None = None, topic: str = "") -> None:
        """With no ruleset, the reader chooses a board. With no topic, it lists them."""
        super().__init__()
        self.fixed = rules
        self.shown: list[Topic] | None = (
            list(filter(None, [reference.topic_named(rules, topic)])) if rules and topic else None
        )

    def opened(self) -> None:
        self.chooser = Chooser(self.app)

    @property
    def rules(self) -> Ruleset:
        return self.fixed or self.chooser.game().position.rules

    def heading(self) -> str:
        setup = self.rules.setup
        return f"{t('Rules')} · {nouns.game_name(setup)} · {tn('{n} player', '{n} players', len(setup.players))}"

    def _list_topics(self) -> None:
        below = self.app.sheets[-2]
        if isinstance(below, RulesSheet) and below.rules is self.rules:
            self.app.back()
        self.shown = None
        self.offsets.clear()

    def _ask(self, question: str) -> None:
        """The answers lie over the list, so that Back leads there."""
        # The search library is slow to import, and most readers only tap.
        from companion.words.questions import answers

        sheet = self if self.shown is not None else RulesSheet(self.rules)
        sheet.shown = answers(self.rules, question)
        sheet.offsets.clear()
        if sheet is not self:
            self.app.open(sheet)

    def _open_other_game(self, board: str) -> None:
        game = other_game(board)
        assert game
        self.app.open(RulesSheet(start(game.sample(len(self.rules.setup.players))).position.rules))

    def _paint_list(self, page: Page) -> None:
        rules = self.rules
        if not self.fixed:
            self.chooser.paint(page)
            page.keys(
                Key(f"game:{key}", t(game.title), partial(self._open_other_game, key))
                for key, game in OTHER_GAMES.items()
            )
            page.gap()
        topics = reference.topics(rules).values()
        page.keys(
            (Key(f"topic:{each.key}", each.title, self.opener(RulesSheet, rules, each.key)) for each in topics), 4
        )

    def paint(self, page: Page) -> None:
        if self.shown is None:
            self._paint_list(page)
            return
        for topic in self.shown:
            page.title(topic.title)
            for paragraph in topic.paragraphs:
                page.bullets([paragraph])
                page.y += page.look.touch
        if not self.shown:
            page.say(t("Nothing found."))

    def bar(self) -> Iterable[Key]:
        yield Key("back", t("Back"), self.app.back, "escape")
        yield Key("topics", t("All topics"), None if self.shown is None else self._list_topics, "t")
        hint = t("For example: when does Step 2 begin?")
        yield Key("search", t("Ask"), self.opener(TextEntry, t("Ask"), self._ask, "", hint), "/")
