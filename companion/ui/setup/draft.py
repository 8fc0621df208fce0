"""Setting up a game of Power Grid: the edition, the variant, the deck and the mode."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ClassVar, Literal

from companion.advice.practice import without_gaps
from companion.components.card_ids import PLUS, CardId, mark_of
from companion.components.decks import DECK_NAME_LIMIT, PlantDeck, own_deck_name
from companion.components.figures import DECK_CHOICES, DECKS, EDITIONS, MIXED, PLAYER_COUNTS, Figures
from companion.components.fuel import Plant
from companion.components.names import tidy
from companion.components.tables import editions_of, has_printings, is_own_box
from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.engine.ruleset import Ruleset
from companion.engine.setup import HouseRules, Setup
from companion.light.tally import LightSetup
from companion.rules.assemble import check_variant, printed_numbers, ruleset, variants_for
from companion.rules.catalogue import clashes
from companion.saves.own_box import OwnBox
from companion.saves.settings import Owned
from companion.ui import screens
from companion.ui.drafts import Draft, Party
from companion.ui.kit.blocks import Blocks, Keys, Note, Paragraph, Section
from companion.ui.kit.drafting import Kinds
from companion.ui.kit.keys import Key, choices
from companion.ui.kit.pads import TextEntry
from companion.ui.setup.added import AddedPlants
from companion.ui.shell import Shell
from companion.words import nouns, refusals
from companion.words.boards import deck_names
from companion.words.language import t

Mode = Literal["full", "light", "light-money"]
MODES: dict[Mode, tuple[str, str]] = {
    "full": (N_("Track everything"), N_("Every move is entered, and the app does every sum.")),
    "light": (N_("Light: cities only"), N_("Only the cities are counted, for the order, the Steps and the end.")),
    "light-money": (N_("Light, with money"), N_("The app counts the cities and keeps everyone's money.")),
}
"""Each with its name and what it means."""


class PowerGridDraft(Draft):
    drafted: ClassVar[Kinds] = {
        "edition": str,
        "printing": str,
        "plant_set": str,
        "deck": str,
        "added": dict[CardId, Plant],
        "variant": str | None,
        "lost_variant": str,
        "mode": Mode,
        "regions": tuple[str, ...],
        "market": tuple[CardId, ...],
        "blocked": tuple[str, ...],
    }

    def __init__(self, box: OwnBox, party: Party, board: str) -> None:
        super().__init__(box, party, board)
        self.edition, self.printing = EDITIONS[0], ""
        # One of the shipped decks, or one of the table's own. With neither, the edition's plants are played.
        self.plant_set = self.deck = ""
        self.added: dict[int, Plant] = {}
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
    def deck_figures(self) -> Figures:
        """The figures before any plant is added."""
        figures, deck = self.box.figures(self.board, self.edition, self.printing, self.plant_set), self.own_deck
        return deck.onto(figures) if deck else figures

    @property
    def figures(self) -> Figures:
        return self.deck_figures.with_plants(self.added) if self.added else self.deck_figures

    def copy(self, setup: Setup) -> None:
        """Copies the choices of an earlier game, as far as they fit this board."""
        self.deck = own_deck_name(setup.figures) or ""
        if isinstance(setup, LightSetup) and not self.party.mid_game:
            self.mode = "light-money" if setup.money else "light"
        self.printing, self.variant, self.plant_set = setup.printing, setup.variant, setup.deck
        self.added = {number: setup.figures.plants[number] for number in setup.added}
        self.set_edition(setup.edition)
        self.house_rules = setup.house_rules if setup.board == self.board else HouseRules()

    def take_over(self, other: Draft) -> None:
        if isinstance(other, PowerGridDraft):
            self.deck, self.mode, self.printing, self.variant = other.deck, other.mode, other.printing, other.variant
            self.plant_set, self.added = other.plant_set, dict(other.added)
            self.set_edition(other.edition)

    def set_edition(self, edition: str) -> None:
        """Sets the edition, and drops the choices that do not fit it.

        Raises `BadBoard` or `Refusal` for a faulty board file.
        """
        edition = edition if edition in editions_of(self.board) else EDITIONS[0]
        printing = self.printing if has_printings(self.board, edition) else ""
        figures = self.box.figures(self.board, edition, printing)
        variant, self.lost_variant = self.variant, ""
        try:
            if variant:
                check_variant(figures, variant)
        except Refusal as refusal:
            variant, self.lost_variant = None, refusals.refusal(refusal)
        self.added = {number: card for number, card in self.added.items() if figures.can_fuel(card)}
        if is_own_box(edition):
            self.plant_set = self.deck = ""
        self.edition, self.printing, self.variant = edition, printing, variant
        self.regions, self.market = (), ()

    def set_mid_game(self, mid_game: bool) -> None:
        """Sets whether the game is joined in mid-play. Such a game is always tracked fully."""
        super().set_mid_game(mid_game)
        self.mode, self.market = "full" if mid_game else self.mode, ()

    def player_counts(self) -> list[int]:
        figures = self.figures
        return [count for count in PLAYER_COUNTS if self.variant in variants_for(figures, count)]

    def can_be_dealt(self) -> bool:
        deck = self.own_deck
        return self.takes_computers() and (deck.complete if deck else self.plant_set != MIXED)

    def printed_numbers(self) -> dict[str, int]:
        return printed_numbers(self._full_setup())

    def house_rule_limits(self, name: str) -> tuple[int, int]:
        return (1, len(self.figures.board.regions)) if name == "regions" else super().house_rule_limits(name)

    def _set(self, name: str) -> Callable[[object], None]:
        def choose(value: object) -> None:
            setattr(self, name, value)
            self.market, self.lost_variant = (), ""

        return choose

    def _is_in_deck(self, card: CardId, plant: Plant) -> bool:
        plants = self.deck_figures.plants
        return plant == plants.get(card, plants.get(int(card)) if mark_of(card) == PLUS else None)

    def _choose_plants(self, plant_set: str, deck: str = "") -> None:
        self.plant_set, self.deck, self.market = plant_set, deck, ()
        self.added = {card: plant for card, plant in self.added.items() if not self._is_in_deck(card, plant)}

    def _new_deck(self, name: str) -> None:
        if tidy(name):
            self._choose_plants("", self.box.add_deck(PlantDeck(tidy(name)[:DECK_NAME_LIMIT])).name)

    def _deck_keys(self, app: Shell) -> Iterator[Key]:
        owned = (app.settings.owned or Owned()).decks
        names = deck_names([*sorted(DECKS, key=lambda deck: deck not in owned), MIXED])
        yield from choices("set", names, None if self.own_deck else self.plant_set, self._choose_plants)
        if self.mode == "full":
            own = {name: name for name in self.box.decks()}
            yield from choices("deck", own, self.deck, partial(self._choose_plants, ""))
            name_it = partial(app.open, TextEntry(t("A name for your own deck"), self._new_deck))
            yield Key("new-deck", t("Another deck"), name_it, tone="lesser", icon="plus")

    def _plant_keys(self, app: Shell) -> Iterator[Key]:
        if not is_own_box(self.edition):
            yield from self._deck_keys(app)
        if self.mode == "full":
            add = partial(app.open, AddedPlants(self.deck_figures, self.added))
            yield Key("added", self._added_words() or t("Add plants"), add, tone="lesser", icon="plus")

    def _added_words(self) -> str:
        is_shown = self.added and self.mode == "full"
        return t("Added: {plants}", plants=nouns.listed(sorted(self.added))) if is_shown else ""

    def _clashes(self) -> list[Note]:
        return [Note(refusals.fault(clash), "bad") for clash in clashes(self.figures)]

    def edition_choice(self, app: Shell) -> Blocks:
        editions = {edition: nouns.noun(edition) for edition in editions_of(self.board)}
        keys = choices("edition", editions, self.edition, self.set_edition)
        if has_printings(self.board, self.edition) and self.mode == "full":
            flip = partial(self._set("printing"), "" if self.printing else "classic")
            keys.append(Key("printing", t("On the classic printing"), flip, on=bool(self.printing)))
        return [
            Keys(keys, "choice", t("Edition")),
            Paragraph(t("Recharged has a discount token, and plugs on the backs of its cards."), "aside"),
            *self._clashes(),
        ]

    def option_sections(self, app: Shell) -> Blocks:
        modes = [
            Key(f"mode:{mode}", t(name), partial(self._set("mode"), mode), on=mode == self.mode, detail=t(meaning))
            for mode, (name, meaning) in MODES.items()
        ]
        variants = {name: nouns.noun(name) if name else t("Full game") for name in variants_for(self.figures, 2)}
        variant_keys = choices("variant", variants, self.variant, self._set("variant"))
        plants = list(self._plant_keys(app))
        components: Blocks = [
            Keys(variant_keys, "choice", t("Variant")) if len(variants) > 1 else None,
            Keys(plants, "choice", t("Plants")) if plants else None,
            *self._clashes(),
        ]
        return [
            None if self.party.mid_game else Section("", [Keys(modes, "list", t("How much to enter"))]),
            Section("", components) if any(components) else None,
        ]

    def option_words(self) -> list[str]:
        plants = self.deck if self.own_deck else deck_names(DECK_CHOICES)[self.plant_set]
        words = (t(MODES[self.mode][0]), nouns.noun(self.variant or ""), plants, self._added_words())
        return list(filter(None, words))

    def own_step(self) -> str:
        return t("Regions") if self.mode == "full" else ""

    def open_own_steps(self, app: Shell) -> None:
        app.open(screens.regions_step(self) if self.mode == "full" else screens.ChecklistStep(self))

    def rules(self) -> Ruleset:
        figures, count = without_gaps(self.figures), len(self.party.chairs)
        variant = self.variant if self.variant in variants_for(figures, count) else None
        return ruleset(
            Setup(
                board=self.board,
                figures=figures,
                edition=self.edition,
                deck=self.plant_set,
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
            deck=self.plant_set,
            added=tuple(sorted(self.added)),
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
            figures=self.box.figures(self.board, self.edition, deck=self.plant_set),
            deck=self.plant_set,
            board=self.board,
            edition=self.edition,
            variant=self.variant,
            regions=(),
            money=self.mode == "light-money",
            **self.seating(),
        )
