"""The calculator's map: the player's cities, the others' houses, and what new cities cost."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from companion.advice.pocket.building import built, can_say_anew, next_prices, plan_for
from companion.advice.pocket.needs import map_figures, may_be_first_round
from companion.advice.pocket.slate import MOST_CHEAPEST, MOST_HOUSES, Marking
from companion.advice.routes import Plan
from companion.components.figures import PLAYER_COUNTS
from companion.components.text import N_
from companion.engine.facts import Refusal
from companion.rules.assemble import closed_cities
from companion.ui import screens
from companion.ui.kit.blocks import Blocks, Fold, Item, Items, Keys, Note, Paragraph, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu, toggled
from companion.ui.kit.page import Workspace
from companion.ui.kit.text import Icon, Pawn, Span
from companion.ui.maps import Marks, Owners, map_block
from companion.ui.pieces import Faces
from companion.ui.pocket import facts
from companion.ui.pocket.facts import Fact
from companion.ui.pocket.pocket import Pocket
from companion.ui.pocket.regions import Regions
from companion.ui.pocket.tab import Tab
from companion.words import chores, nouns, refusals
from companion.words.language import t

MARKINGS: dict[Marking, tuple[str, str, str]] = {
    "own": (N_("Mine"), "m", N_("Tap your cities")),
    "others": (N_("Others"), "o", N_("Tap rivals' houses")),
    "new": (N_("To build"), "b", N_("Tap where to build")),
}
"""Each one's key, its hotkey and its instruction."""
OTHERS = "grey"


def plan_line(plan: Plan) -> str:
    """Names the plan's cities, since some may be off the edge of the map."""
    return nouns.listed(
        f"{each.city} ({t('starts the second network')})" if each.anew else each.city for each in plan.quotes
    )


def cheapest_keys(pocket: Pocket) -> list[Key | None]:
    """Gives a key for each count of cities, with their lowest price. A second tap drops them again."""
    plans, slate, keys = {len(plan.quotes): plan for plan in pocket.cheapest()}, pocket.slate, list[Key | None]()
    # A tap on a suggested city must not make it the player's own.
    marking = "others" if slate.marking == "own" else slate.marking
    for count in range(1, MOST_CHEAPEST + 1):
        plan, is_on = plans.get(count), slate.cheapest == count
        price = f"€{plan.cost}{'' if plan.proven else '?'}" if plan else "…" if pocket.search.running else "–"
        choose = pocket.noting(cheapest=0 if is_on else count, picked=(), marking=marking) if plan or is_on else None
        name = f"{nouns.cities(count)}: {price}"
        keys.append(Key(f"cheapest:{count}", f"+{count}", choose, str(count), on=is_on, detail=price, name=name))
    return keys


class Cities(Tab):
    title, icon, hotkey = N_("Cities"), "map", "c"

    # What it must know

    def wants_regions(self) -> bool:
        has_choice = len(self.pocket.board.figures.board.regions) > 1
        return has_choice and (not self.slate.regions or self.slate.choosing is not None)

    def missing_links(self) -> list[str]:
        return [city for city in self.pocket.board.figures.board.missing_links() if city in self.pocket.rules.spaces]

    def _board_facts(self) -> Iterator[Fact]:
        pocket, slate = self.pocket, self.slate
        if slate.cities is not None and may_be_first_round(pocket.board, slate):
            yield facts.yes_or_no("first", t("Is this round 1?"), slate.is_first_round, pocket.noter("is_first_round"))

    def needs(self) -> Iterable[Fact]:
        yield from facts.edition_for(self.pocket, map_figures)
        if not self.wants_regions():
            yield from facts.steps(self.pocket)

    def _facts(self) -> list[Fact]:
        """Gives those that follow the player's own cities. A player with none has no second network either."""
        return [*self._board_facts(), *(facts.memos(self.pocket, "cities") if self.slate.cities else ())]

    def has_prices(self) -> bool:
        """Whether all has been entered that the price of a city depends on."""
        if any(fact.is_open for fact in self.needs()) or self.wants_regions() or self.missing_links():
            return False
        return self.slate.cities is not None and not any(fact.is_open for fact in self._facts())

    # Taps on the map

    def _mark_own(self, city: str) -> None:
        slate, room = self.slate, len(self.pocket.rules.spaces[city])
        cities = tuple(toggled(slate.cities or (), city))
        # A house that was counted as a rival's may have been the player's own.
        others = min(slate.houses.get(city, 0), room - (city in cities))
        self.pocket.put(replace(slate.with_houses(city, others), cities=cities))

    def _mark_other(self, city: str) -> None:
        slate, spaces = self.slate, self.pocket.rules.spaces[city]
        own = city in (slate.cities or ())
        count = slate.houses.get(city, 0) + 1
        count = count if count <= min(len(spaces) - own, MOST_HOUSES) else 0
        self.pocket.put(slate.with_houses(city, count))
        if count and (opens := spaces[count + own - 1][1]) > (slate.step or 1):
            text = t("That space of {city} opens in Step {step}.", city=city, step=opens)
            self.app.say(text, "accent", [facts.step_key(self.pocket, opens)])

    def _mark_new(self, city: str) -> None:
        if not self.has_prices():
            self.app.say(
                t("Tap your own cities first.") if self.slate.cities is None else t("Answer the question first."), "bad"
            )
            return
        picked = tuple(toggled((self.pocket.plan or Plan()).cities, city))
        try:
            if city in picked:
                plan_for(self.pocket.on_the_map, self.slate, picked)
        except Refusal as refusal:
            self.app.say(self.pocket.reason(refusal), "bad", self._later_step_keys(city))
        else:
            self.pocket.note(picked=picked, cheapest=0)

    def _later_step_keys(self, city: str) -> list[Key]:
        """Gives the key for the Step in which the city's next space opens, if that is a later one."""
        position = self.pocket.on_the_map
        steps = (step for _, step in position.rules.spaces[city][position.houses(city) :][:1] if step > position.step)
        return [facts.step_key(self.pocket, step) for step in steps if position.rules.terms.has_steps]

    def _tap(self, city: str) -> None:
        {"own": self._mark_own, "others": self._mark_other, "new": self._mark_new}[self.slate.marking](city)

    # The page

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
                partial(self._tap, city),
                on=city in plan.cities,
            )
            for city in sorted(self.pocket.rules.spaces)
        ]
        return Fold("cities", t("Cities as a list"), [Keys(keys, "list")])

    def _caveat(self, plan: Plan) -> Paragraph:
        """Gives one line, which asks the player to check what the price takes for granted."""
        if self.slate.origin and self.slate.origin.lacks_houses and not plan.quotes:
            return Paragraph(Span(t("The table's screen lacked some houses. Check them."), "bad"), "aside")
        if plan.quotes:
            return Paragraph(Span(plan_line(plan), "strong"), "aside")
        if self.slate.marking == "others":
            return Paragraph(t("Tap a city once for each house."), "aside")
        return Paragraph(t("A city with no marked house counts as empty."), "aside")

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
        sheet = partial(screens.LinksSheet, slate.board, slate.edition or "classic", city)
        keys = [Key("links", t("Enter them"), lambda: self.app.open(sheet()))] if self.app.keeps_score else []
        return [Section("", [Note(refusals.refusal(Refusal("setup.links", city=city)), "bad", keys=keys)])]

    def body(self) -> Blocks | Workspace:
        if not any(fact.is_open for fact in self.needs()):
            if self.wants_regions():
                return Regions(self.pocket).workspace()
            if missing := self.missing_links():
                return self._links_question(missing[0])
        return super().body()

    def workspace(self) -> Workspace:
        pocket, has_prices = self.pocket, self.has_prices()
        position, plan = pocket.on_the_map, (pocket.plan if has_prices else None) or Plan()
        notes, owners, known = self._notes(plan) if has_prices else {}, self._owners(), self._facts()
        marks = Marks(self._tap, notes, plan.quotes, plan.cities)
        quotes = Items([Item(chores.quote(position, each)) for each in plan.quotes], is_numbered=True)
        asked = next((fact for fact in known if fact.is_open), None)
        waiting = [Key(f"cheapest:{n}", f"+{n}", None, detail="?") for n in range(1, MOST_CHEAPEST + 1)]
        total = f"€{plan.cost}{'' if plan.proven else '?'}" if plan.quotes else ""
        return Workspace(
            [map_block(position.rules.figures.board, marks, Faces(position), owners)],
            self.band(self._instruction(), total, OTHERS if self.slate.marking == "others" else ""),
            [self._marking_keys(has_prices=has_prices)],
            [
                quotes,
                *(fact.block() for fact in known if not fact.is_open),
                self._list(notes, plan, owners),
            ],
            [
                self._caveat(plan),
                facts.step2_note(pocket),
                asked.block() if asked else Keys(cheapest_keys(pocket) if has_prices else waiting, "row"),
                self._last_keys(plan),
            ],
            turn="cities",
        )
