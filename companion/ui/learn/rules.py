"""The rules at hand: the list of topics, the questions that match what is typed, or one topic."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import ClassVar

from companion.advice.examples import Example, example_of
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS
from companion.record.games import other_game
from companion.rules.assemble import start
from companion.ui.kit.blocks import (
    Beside,
    Block,
    Blocks,
    Field,
    Fold,
    Heading,
    Illustrated,
    Item,
    Items,
    Keys,
    Paragraph,
    Section,
)
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.icons import IconName
from companion.ui.kit.keys import Key, Thumbnail
from companion.ui.kit.page import Page, Workspace
from companion.ui.kit.search import Search, result_of
from companion.ui.kit.text import Span, Text
from companion.ui.learn.chooser import Chooser, game_line
from companion.ui.learn.illustrations import MARKET_TOPICS, example_section
from companion.ui.presenters.choice import OTHER_GAMES
from companion.ui.shell import Screen
from companion.ui.table.chores import ICONS
from companion.words import nouns, reference
from companion.words.language import language_in_use, t
from companion.words.matching import Matcher
from companion.words.reference import Topic

OVERVIEWS: dict[str, IconName] = {"summary": "book-open", "different": "map", "mistakes": "triangle-alert"}
"""The topics that a newcomer reads first."""
APPENDICES = ("editions", "corrections", "rulings", "records", "glossary")
TOPIC_ICONS: dict[str, IconName] = {**ICONS, "setup": "package", "turns": "repeat", "outgrown": "trending-up"}
WITH_EXAMPLES = (*MARKET_TOPICS, "order", "scrap", "fuel", "building", "income", "refill", "end")


def _by_question(topic: Topic) -> list[tuple[str, list[str]]]:
    """Gives each question with its paragraphs. Those before the first question stand under an empty one."""
    found: list[tuple[str, list[str]]] = []
    for question, paragraph in zip_longest(topic.questions, topic.paragraphs, fillvalue=""):
        if question or not found:
            found.append((question, []))
        found[-1][1].append(paragraph)
    return found


def _answer_first(topic: Topic, label: str, picture: Thumbnail | None = None) -> Iterator[Block]:
    """Gives the topic's first answer, and its other questions folded away."""
    (question, paragraphs), *others = _by_question(topic)
    heading = Heading(question or topic.title, label=label)
    if len(paragraphs) > 1:
        points = Items([Item(text) for text in paragraphs])
        yield Section("", [heading, Illustrated([picture], [points]) if picture else points])
    else:
        yield Section("", [heading, Paragraph(paragraphs[0], "lead")])
    folds = [
        Fold(f"{topic.key}:{at}", question, [Paragraph(text) for text in paragraphs])
        for at, (question, paragraphs) in enumerate(others)
    ]
    if folds:
        yield Section(t("More questions"), folds)


class RulesSheet(Screen):
    drafted: ClassVar[Kinds] = {"topic": str, "question": str, "is_asked": bool}

    def __init__(self, rules: Ruleset | None = None, topic: str = "") -> None:
        """Opens the topic, or else the list of topics. With no ruleset, the reader chooses a board."""
        super().__init__()
        self.fixed, self.topic, self.question = rules, topic, ""
        self.is_asked = self.wants_to_type = False
        self._answers: list[Topic] = []
        self._matcher: tuple[Ruleset, str, Matcher] | None = None

    def opened(self) -> None:
        self.chooser = Chooser(self.app)
        self._look_up()

    def _look_up(self) -> None:
        self.shown = reference.topic_named(self.rules, self.topic) if self.topic else None
        self._example: Search[Example] | None = None
        if self.shown and self.shown.key not in OVERVIEWS:
            names = [nouns.noun(colour) for colour in COLOURS]
            self._example = Search(result_of(example_of(self.rules, self.shown.key, names)))

    def search(self) -> Search[Example] | None:
        return self._example

    def load_draft(self, data: Data) -> None:
        super().load_draft(data)
        self._look_up()
        if self.is_asked:
            self._ask()

    @property
    def rules(self) -> Ruleset:
        return self.fixed or self.chooser.rules()

    def heading(self) -> str:
        return self.shown.title if self.shown and any(self.shown.questions[:1]) else t("Rules")

    def status(self) -> Text:
        return game_line(self.rules.setup) if self.fixed and not self.shown else ""

    def help(self) -> None:
        """Leads back here from a screen that was opened from here, so that the rules do not pile up."""
        self.app.keep(self.app.sheets.index(self) + 1)

    # Asking

    def _type(self, text: str) -> None:
        self.question, self.is_asked = text, False

    def _ask(self) -> None:
        # The search library is slow to import, and most readers find their question in the list.
        from companion.words.questions import answers

        self.is_asked = bool(self.question.strip())
        self._answers = answers(self.rules, self.question) if self.is_asked else []

    def _matching(self) -> Matcher:
        rules, language = self.rules, language_in_use()
        if not (self._matcher and self._matcher[0] is rules and self._matcher[1] == language):
            self._matcher = rules, language, Matcher(rules)
        return self._matcher[2]

    def _asked(self) -> Iterator[Block]:
        best, *others = self._answers
        yield from _answer_first(best, best.title if any(best.questions[:1]) else "")
        for topic in others:
            title = next(iter(topic.questions), "") or topic.title
            yield Section(topic.title, [Paragraph(Span(title, "strong")), *map(Paragraph, topic.paragraphs)])

    def _matches(self) -> Section:
        found = self._matching().matches(self.question)
        if not found:
            unknown = t("I do not know. No rule here fits that question.")
            unmatched = t("No question has those words. Tap Ask for the likeliest answer.")
            return Section("", [Paragraph(unknown if self.is_asked else unmatched, "lead")])
        folds = [
            Fold(f"ask:{each.question}", each.question, [Paragraph(text) for text in each.paragraphs], not at)
            for at, each in enumerate(found)
        ]
        return Section(t("Matching questions"), folds)

    # The list of topics

    def _list_topics(self, *, wants_to_type: bool = False) -> None:
        below, sheet = self.app.sheets[-2], self
        if isinstance(below, RulesSheet) and below.rules is self.rules:
            self.app.back()
            sheet = below
        sheet.shown, sheet.topic, sheet._example, sheet.wants_to_type = None, "", None, wants_to_type

    def _open_other_game(self, board: str) -> None:
        game = other_game(board)
        assert game
        sample = start(game.sample(len(self.rules.setup.players))).position.rules
        self.app.open(RulesSheet(reference.whole_board(sample)))

    def _choice_of_game(self) -> Section:
        others = [
            Key(f"game:{key}", t(game.title), partial(self._open_other_game, key), tone="lesser", icon="rocket")
            for key, game in OTHER_GAMES.items()
        ]
        return self.chooser.section(others)

    def _topics(self) -> Blocks:
        rules = self.rules
        titles = {key: topic.title for key, topic in reference.topics(rules).items()}

        def keys(topics: Iterable[str], icons: dict[str, IconName]) -> list[Key]:
            return [
                Key(f"topic:{key}", titles[key], self.opener(RulesSheet, rules, key), icon=icons.get(key, ""))
                for key in topics
                if key in titles
            ]

        in_play = [key for key in titles if key not in (*OVERVIEWS, *APPENDICES)]
        return [
            None if self.fixed else self._choice_of_game(),
            Keys(keys(OVERVIEWS, OVERVIEWS), "doors"),
            Keys(keys(in_play, TOPIC_ICONS), label=t("Topics")),
            Keys(keys(APPENDICES, {}), "quiet"),
        ]

    # The page

    def _example_section(self, topic: Topic) -> Section | None:
        search = self._example
        if search and search.found:
            return example_section(topic.key, search.found[0])
        # It keeps its place meanwhile, so that the questions beside it stay where they are.
        is_coming = search and search.running and topic.key in WITH_EXAMPLES
        return Section("", [Paragraph(t("Searching…"), "aside")]) if is_coming else None

    def body(self) -> Blocks:
        if topic := self.shown:
            setup, has_map = self.rules.setup, bool(self.rules.network.links)
            board = (
                Thumbnail(setup.figures.board, setup.regions)
                if has_map and topic.key in ("summary", "different")
                else None
            )
            text, example = list(_answer_first(topic, game_line(setup), board)), self._example_section(topic)
            return (
                [Beside([Section("", text, is_bare=True), Section("", [example], is_bare=True)])] if example else text
            )
        hint = t("For example: when does Step 2 begin?")
        field = Field(
            "ask", t("Ask"), self.question, self._type, self._ask, placeholder=hint, takes_focus=self.wants_to_type
        )
        if not self.question.strip():
            return [field, *self._topics()]
        return [field, *self._asked()] if self.is_asked and self._answers else [field, self._matches()]

    def page(self) -> Page:
        page = super().page()
        has_example = not isinstance(page.body, Workspace) and isinstance(page.body[0], Beside)
        return replace(page, kind="overview") if has_example else page

    def back_key(self) -> Key | None:
        """Leads from a question back to the topics."""
        key = super().back_key()
        return replace(key, action=partial(self._type, "")) if key and self.question else key

    def actions(self) -> Iterable[Key]:
        is_open = self.question.strip() and not self.is_asked
        return [Key("ok", t("Ask"), self._ask, primary=True, icon="search")] if is_open else []

    def shortcuts(self) -> Iterable[Key]:
        typing = Key("search", t("Ask"), partial(setattr, self, "wants_to_type", True), "/")
        return [*super().shortcuts(), *([] if self.shown else [typing])]

    def bar(self) -> Iterable[Key]:
        if self.shown:
            yield Key("topics", t("All topics"), self._list_topics, "t", icon="book-open")
            yield Key("search", t("Ask"), partial(self._list_topics, wants_to_type=True), "/", icon="search")
