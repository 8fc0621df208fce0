"""The rules at hand: the list of topics, one topic, or the answers to a question."""

from collections.abc import Iterable
from functools import partial
from itertools import zip_longest
from typing import ClassVar

from companion.advice.examples import Example, example_of
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS
from companion.record.games import other_game
from companion.rules.assemble import start
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.search import Search, result_of
from companion.ui.learn.card import Chooser
from companion.ui.learn.illustrations import paint_example
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.shell import Screen
from companion.words import nouns, reference
from companion.words.language import t, tn
from companion.words.reference import Topic


class RulesSheet(Screen):
    drafted: ClassVar[Kinds] = {"topic": str, "question": str | None}

    def __init__(self, rules: Ruleset | None = None, topic: str = "") -> None:
        """With no ruleset, the reader chooses a board. With no topic, it lists them."""
        super().__init__()
        self.fixed, self.topic = rules, topic
        self.question: str | None = None

    def opened(self) -> None:
        self.chooser = Chooser(self.app)
        self._look_up()

    def _look_up(self) -> None:
        self.shown: list[Topic] | None = None
        self._example: Search[Example] | None = None
        if self.question is not None:
            # The search library is slow to import, and most readers only tap.
            from companion.words.questions import answers

            self.shown = answers(self.rules, self.question)
        elif self.topic:
            self.shown = list(filter(None, [reference.topic_named(self.rules, self.topic)]))
            names = [nouns.noun(colour) for colour in COLOURS]
            self._example = Search(result_of(example_of(self.rules, self.topic, names)), at_once=False)

    def search(self) -> Search[Example] | None:
        return self._example

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self._look_up()

    @property
    def rules(self) -> Ruleset:
        return self.fixed or self.chooser.rules()

    def heading(self) -> str:
        setup = self.rules.setup
        return f"{t('Rules')} · {nouns.game_name(setup)} · {tn('{n} player', '{n} players', len(setup.players))}"

    def help(self) -> None:
        """Help on a screen that was opened from here leads back here, so that the rules do not pile up."""
        self.app.keep(self.app.sheets.index(self) + 1)

    def _list_topics(self) -> None:
        below = self.app.sheets[-2]
        if isinstance(below, RulesSheet) and below.rules is self.rules:
            self.app.back()
        self.shown, self.topic, self.question, self._example = None, "", None, None
        self.offsets.clear()

    def _ask(self, question: str) -> None:
        """The answers lie over the list, so that Back leads there."""
        sheet = self if self.shown is not None else RulesSheet(self.rules)
        sheet.question = question
        sheet.offsets.clear()
        if sheet is self:
            self._look_up()
        else:
            self.app.open(sheet)

    def _open_other_game(self, board: str) -> None:
        game = other_game(board)
        assert game
        sample = start(game.sample(len(self.rules.setup.players))).position.rules
        self.app.open(RulesSheet(reference.whole_board(sample)))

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
            for question, paragraph in zip_longest(topic.questions, topic.paragraphs):
                if question:
                    page.say(question, "bold")
                page.bullets([paragraph])
                page.y += page.look.touch
        for example in self._example.found if self._example else ():
            paint_example(page, self.topic, example)
        if not self.shown:
            page.say(t("I do not know. No rule here fits that question."))

    def bar(self) -> Iterable[Key]:
        yield Key("back", t("Back"), self.app.back, "escape")
        yield Key("topics", t("All topics"), None if self.shown is None else self._list_topics, "t")
        hint = t("For example: when does Step 2 begin?")
        yield Key("search", t("Ask"), self.opener(TextEntry, t("Ask"), self._ask, "", hint), "/")
