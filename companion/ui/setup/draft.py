"""Setting up a game of Power Grid: the edition, the variant, the deck and the mode."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from companion.advice.practice import without_gaps
from companion.components.decks import DECK_NAME_LIMIT, PlantDeck
from companion.components.figures import EDITIONS, PLAYER_COUNTS, Figures
from companion.components.names import tidy
from companion.components.tables import has_printings
from companion.engine.ruleset import Ruleset
from companion.engine.setup import HouseRules, Setup
from companion.light.tally import LightSetup
from companion.rules.assemble import printed_numbers, ruleset, variants_for
from companion.saves.own_box import OwnBox
from companion.ui.drafts import Draft, Party
from companion.ui.kit.pads import TextEntry
from companion.ui.kit.page import Key, Page
from companion.ui.kit.sheet import choices
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t

Mode = Literal["full", "light", "light-money"]


class PowerGridDraft(Draft):
    def __init__(self, box: OwnBox, party: Party, board: str) -> None:
        super().__init__(box, party, board)
        self.edition, self.printing, self.deck = EDITIONS[0], "", ""
        self.variant: str | None = None
        self.mode: Mode = "full"
        self.regions: tuple[str, ...] = ()
        self.market: tuple[int, ...] = ()
        self.blocked: tuple[str, ...] = ()

    def takes_computers(self) -> bool:
        return self.mode == "full" and not self.party.mid_game

    @property
    def own_deck(self) -> PlantDeck | None:
        return self.box.decks().get(self.deck) if self.mode == "full" else None

    @property
    def figures(self) -> Figures:
        figures, deck = self.box.figures(self.board, self.edition, self.printing), self.own_deck
        return deck.onto(figures) if deck else figures

    def copy(self, setup: Setup) -> None:
        """The choices of an earlier game, as far as they fit this board."""
        self.deck = str(setup.figures.rules.get("own-deck", {}).get("name", ""))
        if isinstance(setup, LightSetup) and not self.party.mid_game:
            self.mode = "light-money" if setup.money else "light"
        self.printing, self.variant = setup.printing, setup.variant
        self.set_edition(setup.edition)
        self.house_rules = setup.house_rules if setup.board == self.board else HouseRules()

    def take_over(self, other: Draft) -> None:
        if isinstance(other, PowerGridDraft):
            self.deck, self.mode, self.printing, self.variant = other.deck, other.mode, other.printing, other.variant
            self.set_edition(other.edition)

    def set_edition(self, edition: str) -> None:
        """Raises `BadBoard` or `Refusal` for a faulty board file."""
        printing = self.printing if has_printings(self.board, edition) else ""
        allowed = variants_for(self.box.figures(self.board, edition, printing), 2)
        self.edition, self.printing, self.variant = edition, printing, self.variant if self.variant in allowed else None
        self.regions, self.market, self.house_rules = (), (), HouseRules()

    def player_counts(self) -> list[int]:
        figures = self.figures
        return [count for count in PLAYER_COUNTS if self.variant in variants_for(figures, count)]

    def can_be_dealt(self) -> bool:
        deck = self.own_deck
        return self.takes_computers() and (deck is None or deck.complete)

    def printed_numbers(self) -> dict[str, int]:
        return printed_numbers(self._full_setup())

    def house_rule_limits(self, name: str) -> tuple[int, int]:
        return (1, len(self.figures.board.regions)) if name == "regions" else super().house_rule_limits(name)

    def _set(self, name: str) -> Callable[[object], None]:
        def choose(value: object) -> None:
            setattr(self, name, value)
            self.market = ()

        return choose

    def _new_deck(self, name: str) -> None:
        if tidy(name):
            self._set("deck")(self.box.add_deck(PlantDeck(tidy(name)[:DECK_NAME_LIMIT])).name)

    def paint_choices(self, page: Page, app: Shell) -> None:
        page.title(t("Edition"))
        keys = choices(
            "edition", {edition: nouns.noun(edition) for edition in EDITIONS}, self.edition, self.set_edition
        )
        if has_printings(self.board, self.edition) and self.mode == "full":
            flip = partial(self._set("printing"), "" if self.printing else "classic")
            keys.append(Key("printing", t("On the classic printing"), flip, on=bool(self.printing)))
        page.keys(keys)
        page.label(t("Recharged is the edition with a discount token, and plugs on the card backs."))
        if not self.party.mid_game:
            modes = {
                "full": t("Track everything"),
                "light": t("Light: cities only"),
                "light-money": t("Light, with money"),
            }
            page.keys(choices("mode", modes, self.mode, self._set("mode")))
        variants = {name: nouns.noun(name) if name else t("Full game") for name in variants_for(self.figures, 2)}
        if len(variants) > 1:
            page.keys(choices("variant", variants, self.variant, self._set("variant")))
        if self.mode == "full":
            decks = {"": t("The printed plants"), **{name: name for name in self.box.decks()}}
            name_it = partial(app.open, TextEntry(t("A name for your own deck"), self._new_deck))
            page.keys(
                [*choices("deck", decks, self.deck, self._set("deck")), Key("new-deck", t("Another deck"), name_it)]
            )

    def open_own_steps(self, app: Shell) -> None:
        app.go("regions" if self.mode == "full" else "checklist", self)

    def rules(self) -> Ruleset:
        figures, count = without_gaps(self.figures), len(self.party.chairs)
        variant = self.variant if self.variant in variants_for(figures, count) else None
        return ruleset(
            Setup(
                board=self.board,
                figures=figures,
                edition=self.edition,
                variant=variant,
                regions=tuple(figures.board.regions),
                **self.seating(),
            )
        )

    def _full_setup(self) -> Setup:
        return Setup(
            figures=self.figures,
            board=self.board,
            edition=self.edition,
            printing=self.printing,
            variant=self.variant,
            regions=self.regions,
            market=self.market,
            blocked=self.blocked,
            **self.seating(),
        )

    def setup(self) -> Setup:
        if self.mode == "full":
            return self._full_setup()
        return LightSetup(
            figures=self.box.figures(self.board, self.edition),
            board=self.board,
            edition=self.edition,
            variant=self.variant,
            regions=(),
            money=self.mode == "light-money",
            **self.seating(),
        )
