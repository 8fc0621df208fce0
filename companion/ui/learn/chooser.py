"""The choice of a board whose rules are read outside a game."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.advice.practice import sample_setup, without_gaps
from companion.components.faults import BadBoard
from companion.components.figures import DECKS, EDITIONS, PLAYER_COUNTS
from companion.components.tables import editions_of, is_own_box
from companion.engine.facts import Refusal
from companion.engine.journal import Game
from companion.engine.ruleset import Ruleset
from companion.engine.setup import COLOURS, Setup
from companion.rules.assemble import start
from companion.saves.settings import Lookup, Owned
from companion.ui import screens
from companion.ui.kit.blocks import Fold, Keys, Section
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.text import Icon
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.boards import board_name, deck_names
from companion.words.language import t, tn
from companion.words.reference import whole_board


def game_line(setup: Setup) -> str:
    return f"{nouns.game_name(setup)} · {tn('{n} player', '{n} players', len(setup.players))}"


class Chooser:
    """A board, an edition and a player count, for looking things up outside a game. The choice is remembered."""

    def __init__(self, app: Shell) -> None:
        self.app = app
        self._game: tuple[Lookup, Game] | None = None
        self._whole: tuple[Ruleset, Ruleset] | None = None

    def _start(self, lookup: Lookup) -> Game:
        edition = lookup.edition if lookup.edition in editions_of(lookup.board) else EDITIONS[0]
        deck, players = "" if is_own_box(edition) else lookup.deck, tuple(map(nouns.noun, COLOURS[: lookup.players]))
        figures = without_gaps(self.app.folder.box.figures(lookup.board, edition, deck=deck))
        return start(sample_setup(lookup.board, players, edition, figures=figures, deck=deck))

    def game(self) -> Game:
        lookup = self.app.settings.lookup
        if self._game is None or self._game[0] != lookup:
            try:
                self._game = lookup, self._start(lookup)
            except (Refusal, BadBoard):
                # The remembered board's file has gone, or has become faulty.
                self._game = lookup, self._start(Lookup())
        return self._game[1]

    def rules(self) -> Ruleset:
        """Gives the rules for the whole board, since no regions have been chosen."""
        rules = self.game().position.rules
        if self._whole is None or self._whole[0] is not rules:
            self._whole = rules, whole_board(rules)
        return self._whole[1]

    def _set(self, name: str, value: object) -> None:
        lookup = replace(self.app.settings.lookup, **{name: value})
        self._game = lookup, self._start(lookup)
        self.app.change_settings(lookup=lookup)

    def section(self, other_games: Sequence[Key] = ()) -> Section:
        """Gives the game's name, with the keys that change it folded away under that."""
        setup = self.game().setup
        pick = partial(self._set, "board")
        board = Key(
            "boards", board_name(setup.board), lambda: self.app.open(screens.BoardPicker(pick)), "b", icon="map"
        )
        editions = {name: nouns.noun(name) for name in editions_of(setup.board)}
        counts = {count: str(count) for count in PLAYER_COUNTS}
        # Most tables have only the standard plants, and need no keys for them.
        has_decks = (setup.deck or (self.app.settings.owned or Owned()).decks) and not is_own_box(setup.edition)
        decks = choices("set", deck_names(DECKS), setup.deck, partial(self._set, "deck"), t("Deck"))
        players = choices("count", counts, len(setup.players), partial(self._set, "players"), t("Players"))
        blocks = [
            Keys([board, *other_games], label=t("Board")),
            Keys(choices("edition", editions, setup.edition, partial(self._set, "edition")), "choice", t("Edition")),
            Keys(players, "choice", t("Players")),
            Keys(decks, "choice", t("Deck")) if has_decks else None,
        ]
        return Section("", [Fold("game", [Icon("sliders-horizontal"), f" {game_line(setup)}"], blocks)], is_bare=True)
