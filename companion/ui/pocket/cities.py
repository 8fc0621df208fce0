"""The calculator's map: the player's cities, the others' houses, and what new cities cost."""

from collections.abc import Iterable
from functools import partial

from companion.advice.pocket.building import built, can_say_anew, next_prices
from companion.advice.pocket.slate import MOST_CHEAPEST, Marking
from companion.advice.routes import Plan
from companion.components.figures import PLAYER_COUNTS
from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.rules.assemble import closed_cities
from companion.ui import screens
from companion.ui.kit.blocks import Blocks, Fold, Item, Items, Keys, Note, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Icon, Pawn, Span
from companion.ui.maps import Marks, Owners, map_block
from companion.ui.pieces import PiecePresenter
from companion.ui.pocket import facts, map_needs
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.marking import mark
from companion.ui.pocket.plans import cheapest_keys, plan_cost, plan_line
from companion.ui.pocket.regions import Regions
from companion.ui.pocket.tab import Tab
from companion.words import chores, refusals
from companion.words.language import t

MARKINGS: dict[Marking, tuple[str, str, str]] = {
    "own": (N_("Mine"), "m", N_("Tap your cities")),
    "others": (N_("Others"), "o", N_("Tap rivals' houses")),
    "new": (N_("To build"), "b", N_("Tap where to build")),
}
"""Each one's key, its hotkey and its instruction."""
OTHERS = "grey"


class Cities(Tab):
    title, icon, hotkey = N_("Cities"), "map", "c"

    def needs(self) -> Iterable[Fact]:
        return map_needs.table_facts(self.pocket)

    def _owners(self) -> Owners:
        slate, rival = self.slate, (t("a rival"), Pawn("•", OTHERS))
        found = {city: [rival] * count for city, count in slate.houses.items()}
        for city in slate.cities or ():
            found[city] = [(t("you"), Pawn("★", slate.colour)), *found.get(city, ())]
        return found

    def _notes(self, plan: Plan) -> dict[str, Span]:
        prices = next_prices(self.pocket.on_the_map, self.slate, plan)
        notes = {city: Span(str(cost), "good") for city, cost in prices.items()}
        return notes | {each.city: Span(str(each.cost), "strong") for each in plan.quotes}

    def _instruction(self) -> str:
        figures, marking = self.pocket.board.figures, self.slate.marking
        if marking == "others" and any(closed_cities(figures, count) for count in PLAYER_COUNTS):
            return t("Tap taken or blocked places")
        return t(MARKINGS[marking][2])

    def _marking_keys(self, *, has_prices: bool) -> Keys:
        keys = [
            Key(f"marking:{name}", t(label), self.pocket.noting(marking=name), hotkey, on=name == self.slate.marking)
            for name, (label, hotkey, _) in MARKINGS.items()
        ]
        if has_prices and can_say_anew(self.pocket.on_the_map):
            is_on = self.slate.starts_anew
            keys.append(
                Key(
                    "anew", t("Second network"), self.pocket.noting(starts_anew=not is_on), "n", tone="lesser", on=is_on
                )
            )
        return Keys(keys, "row")

    def _list(self, notes: dict[str, Span], plan: Plan, owners: Owners) -> Fold:
        keys = [
            Key(
                f"list:{city}",
                [city, " ", *(pawn for _, pawn in owners.get(city, ())), " ", notes.get(city, "")],
                partial(mark, self.pocket, city),
                on=city in plan.cities,
            )
            for city in sorted(self.pocket.rules.spaces)
        ]
        return Fold("cities", t("Cities as a list"), [Keys(keys, "list")])

    def _caveat(self, plan: Plan) -> Paragraph:
        """Gives one line, which asks the player to check what the price takes for granted."""
        if plan.quotes:
            return Paragraph(Span(plan_line(plan), "strong"), "aside")
        if self.slate.marking == "others":
            return Paragraph(t("Tap a city once for each house."), "aside")
        return Paragraph(t("A city with no marked house counts as empty."), "aside")

    def _gaps(self) -> Paragraph | None:
        text = Span(t("The table's screen lacked some houses. Check them."), "bad")
        return Paragraph(text, "aside") if self.slate.origin and self.slate.origin.lacks_houses else None

    def _build(self, plan: Plan) -> None:
        self.pocket.put(built(self.pocket.on_the_map, self.slate, plan))
        self.app.hold()

    def _last_keys(self, plan: Plan) -> Keys:
        pocket, slate = self.pocket, self.slate
        steps = partial(self.app.open, Menu(t("Which Step is it?"), pocket.noter("step"), facts.step_names()))
        if slate.cities is None:
            last = Key("none", t("I have none yet"), pocket.noting(cities=(), marking="others"), "n")
        else:
            last = Key("built", t("I built these"), partial(self._build, plan) if plan.quotes else None, primary=True)
        step = Key("step", t("Step {step}", step=slate.step), steps, "s", tone="lesser")
        undo = pocket.undo if pocket.earlier else None
        return Keys(
            [
                Key("undo", Icon("undo-2", t("Undo")), undo, "z", tone="lesser", name=t("Undo the last tap")),
                *([step] if pocket.rules.terms.has_steps else []),
                last,
            ]
        )

    def _links_question(self, city: str) -> Blocks:
        slate = self.slate
        enter = self.app.sheet.opener(screens.LinksSheet, slate.board, slate.edition or "classic", city)
        keys = [Key("links", t("Enter them"), enter)] if self.app.keeps_score else []
        return [Section("", [Note(refusals.refusal(Refusal("setup.links", city=city)), "bad", keys=keys)])]

    def body(self) -> Blocks | Workspace:
        if not any(fact.is_open for fact in self.needs()):
            if map_needs.wants_regions(self.pocket):
                return Regions(self.pocket).workspace()
            if missing := map_needs.missing_links(self.pocket):
                return self._links_question(missing[0])
        return super().body()

    def workspace(self) -> Workspace:
        pocket, has_prices = self.pocket, map_needs.has_prices(self.pocket)
        position, plan = pocket.on_the_map, (pocket.plan if has_prices else None) or Plan()
        notes = self._notes(plan) if has_prices else {}
        owners, known = self._owners(), list(map_needs.own_facts(pocket))
        marks = Marks(partial(mark, pocket), notes, plan.quotes, plan.cities)
        quotes = Items([Item(chores.quote(position, each)) for each in plan.quotes], is_numbered=True)
        asked = next((fact for fact in known if fact.is_open), None)
        waiting = [Key(f"cheapest:{n}", f"+{n}", None, detail="?") for n in range(1, MOST_CHEAPEST + 1)]
        total = f"€{plan_cost(plan)}" if plan.quotes else ""
        return Workspace(
            [map_block(position.rules.figures.board, marks, PiecePresenter(position), owners)],
            self.band(self._instruction(), total, OTHERS if self.slate.marking == "others" else ""),
            [self._marking_keys(has_prices=has_prices)],
            [
                quotes,
                *(fact.block() for fact in known if not fact.is_open),
                self._list(notes, plan, owners),
            ],
            [
                self._gaps(),
                self._caveat(plan),
                facts.step2_note(pocket),
                asked.block() if asked else Keys(cheapest_keys(pocket) if has_prices else waiting, "row"),
                self._last_keys(plan),
            ],
            turn="cities",
        )
