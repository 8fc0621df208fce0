"""The third step: choosing the regions in play, on the map or from the connected choices."""

from collections.abc import Iterable
from functools import partial

from companion.engine.setup import region_choices, region_count
from companion.rules.assemble import closed_cities
from companion.rules.catalogue import rules_of
from companion.ui import screens
from companion.ui.drafts import Step, next_key
from companion.ui.kit.blocks import Keys, Note, Paragraph
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import toggled
from companion.ui.kit.page import Band, Workspace
from companion.ui.maps import region_keys, regions_map
from companion.ui.setup.draft import PowerGridDraft
from companion.ui.setup.opening import BlockedStep, ask_opening
from companion.ui.shell import Screen, Shell
from companion.words import nouns
from companion.words.language import t


class RegionsStep(Step[PowerGridDraft]):
    def __init__(self, draft: PowerGridDraft) -> None:
        super().__init__(draft)
        self.board = draft.figures.board
        self.needed = region_count(draft.figures, len(draft.party.chairs), draft.house_rules)
        self.choices = region_choices(self.board, self.needed, rules_of(draft.figures))
        if draft.regions not in self.choices and self.choices:
            draft.regions = self.choices[0]

    def heading(self) -> str:
        return nouns.noun(self.board.name)

    def _toggle(self, region: str) -> None:
        wanted = toggled(self.draft.regions, region)
        self.draft.regions = tuple(name for name in self.board.regions if name in wanted)

    def _suggest(self) -> None:
        regions = self.draft.regions
        self.draft.regions = self.choices[
            (self.choices.index(regions) + 1) % len(self.choices) if regions in self.choices else 0
        ]

    def _verdict(self) -> Note | Paragraph:
        chosen = self.draft.regions
        if len(chosen) == self.needed and chosen not in self.choices:
            return Note(t("These regions cannot be played together."), "bad")
        if self.choices[:1] == [chosen]:
            return Paragraph(t("Suggested: the connected area with the cheapest links."), "aside")
        return Paragraph(t("Colours differ between printings, so go by the cities."), "aside")

    def body(self) -> Workspace:
        board, chosen = self.board, self.draft.regions
        count = t("{count} of {needed} chosen", count=len(chosen), needed=self.needed)
        suggest = Key("suggest", t("Another suggestion"), self._suggest, "a", tone="lesser", icon="shuffle")
        keys = [*([suggest] if self.choices else []), next_key(t("Lay out"), self.proceed)]
        return Workspace(
            [regions_map(board, chosen, self._toggle)],
            Band(t("Regions in play: choose {count}", count=self.needed), count),
            controls=[region_keys(board, chosen, self._toggle)],
            confirmation=[self._verdict(), Keys(keys)],
        )

    def actions(self) -> Iterable[Key]:
        return ()

    def proceed(self) -> None:
        after_regions(self.app, self.draft)


def after_regions(app: Shell, draft: PowerGridDraft) -> None:
    """Opens the next question: the links that the board lacks, the blocked spaces, or the opening market."""
    board = draft.figures.board
    in_play = {name for name, city in board.cities.items() if city.region in draft.regions}
    joined = {city for a, b, _ in board.all_links() if {a, b} <= in_play for city in (a, b)}
    for city in board.unlinked:
        if city in in_play - joined:
            app.open(
                screens.LinksSheet(
                    draft.board, draft.printing or draft.edition, city, partial(after_regions, app, draft)
                )
            )
            if city not in board.missing_links():
                app.say(t("{city} has no link to a city in play, so nobody could reach it.", city=city), "bad")
            return
    draft.blocked = ()
    if closed_cities(draft.figures, len(draft.party.chairs)):
        app.open(BlockedStep(draft))
    else:
        ask_opening(app, draft)


def regions_step(draft: PowerGridDraft) -> Screen:
    """Gives the third step. A board that is one region and has spaces to block starts with those."""
    step = RegionsStep(draft)
    has_no_choice = len(draft.figures.board.regions) == 1
    return BlockedStep(draft) if has_no_choice and closed_cities(draft.figures, len(draft.party.chairs)) else step
