"""The first step: board, edition and variant."""

from functools import partial

from companion.components.figures import EDITIONS
from companion.engine.setup import HouseRules
from companion.outpost.assemble import OUTPOST
from companion.ui.home.boards import board_names
from companion.ui.kit.page import Page
from companion.ui.kit.sheet import Sheet, choices
from companion.ui.setup.draft import Draft, Step
from companion.ui.setup.players import PlayersStep
from companion.variants.assemble import variants_for
from companion.words import nouns
from companion.words.language import t


class GameStep(Step):
    def __init__(self, mid_game: bool = False) -> None:
        super().__init__(Draft(self.app.folder, mid_game))
        if mid_game:
            self.draft.resize(3)

    def heading(self) -> str:
        return t("Join in mid-game") if self.draft.mid_game else t("New game")

    def _choose(self, board: str, edition: str) -> None:
        draft = self.draft
        allowed = [None] if board == OUTPOST else variants_for(draft.folder.figures(board, edition), 2)
        draft.variant = draft.variant if draft.variant in allowed else None
        draft.board, draft.edition, draft.regions, draft.market = board, edition, (), ()
        draft.house_rules = HouseRules()

    def paint(self, page: Page) -> None:
        draft = self.draft
        page.title(t("Board"))
        boards = board_names(draft.folder) | {OUTPOST: t("Outpost")}
        page.keys(choices("board", boards, draft.board, lambda board: self._choose(board, draft.edition)), 4)
        page.title(t("Edition"))
        if draft.is_outpost:
            sets = {False: t("Your own box"), True: t("Outpost practice set")}
            page.keys(choices("practice", sets, draft.practice_set, partial(setattr, draft, "practice_set")))
            page.label(t(nouns.SOURCES["invented" if draft.box.invented else "own"]))
            return
        editions = {edition: nouns.noun(edition) for edition in EDITIONS}
        page.keys(choices("edition", editions, draft.edition, partial(self._choose, draft.board)))
        page.label(t("Recharged is the edition with a discount token, and plugs on the card backs."))
        page.title(t("Variant"))
        figures = draft.figures
        variants = {name: nouns.noun(name) if name else t("Full game") for name in variants_for(figures, 2)}
        page.keys(choices("variant", variants, draft.variant, partial(setattr, draft, "variant")))
        page.gap()
        page.label(f"{t('Links')}: {t(nouns.SOURCES[figures.board.sources.get('links', 'own')])}")

    def following(self) -> Sheet:
        if self.draft.variant == "trust":
            self.draft.resize(2)
        return PlayersStep(self.draft)
