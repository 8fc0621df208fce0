"""The screen of a light game: a tile for each player, and the round's chores."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import ClassVar

from companion.engine.ending import money_wanted
from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move, SetMemo
from companion.engine.rule import Rule
from companion.light.rounds import is_last_round, pay_for, unpaid
from companion.light.tally import BeginStep, EndRound, Grow, LastRound, Lead, LightSetup, Supply, Tally, tally
from companion.scorekeeper.keeper import Scorekeeper
from companion.ui import pieces, screens
from companion.ui.desks.result import paint_standings, paint_tie
from companion.ui.kit.drafting import Data, Kinds
from companion.ui.kit.frame import Frame
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import NARROWEST, Key, Page
from companion.ui.kit.text import Span, Text
from companion.ui.log_notes import log_notes
from companion.ui.play.live import Live
from companion.ui.shell import Screen
from companion.ui.table.chores import paint_chores
from companion.ui.table.pen import Pen
from companion.ui.table.player import PlayerSheet, money_keys
from companion.ui.table.status import distances, paint_status
from companion.words.language import t

MOST_AT_ONCE = 4
"""New cities that have a key of their own."""
NAME_ROOM = 10
TILE_ROW = 100
"""Columns. With fewer, a tile takes two rows of keys."""


class LightTable(Live):
    @property
    def now(self) -> Tally:
        return tally(self.keeper.view().position)

    def _submit(self, move: Move) -> None:
        self.pen.submit(self.now, move)

    def _key(self, id: str, label: Text, move: Move | None, *, on: bool = False) -> Key:
        return Key(id, label, partial(self._submit, move) if move and self.keeper.seat.may_enter(move) else None, on=on)

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.now.rules, "summary"))

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        return self.pen.stand_keys(refusal)

    def header(self, frame: Frame) -> None:
        paint_status(frame, self.now, [*distances(self.now), *self.clock_notes()])

    def _memo_keys(self) -> Iterator[Key]:
        """Switches for what changes the refill, and cannot be told from the counts."""
        now = self.now
        for memo in (memo for rule in now.rules.having[Rule.refill] for memo in rule.memos if memo.kind == "flag"):
            yield self._key(f"memo:{memo.key}", t(memo.label), SetMemo(memo.key, not memo.of(now)), on=memo.of(now))

    def _end_round(self) -> None:
        if unpaid(self.now):
            self.app.open(Incomes(self.pen))
        else:
            self._submit(EndRound())

    def _powered_keys(self, name: str) -> list[Key]:
        now = self.now
        cities = now.players[name].city_count
        powered = now.powered.get(name, cities)

        def label(count: int) -> str:
            amount = pay_for(now, name, count)
            return f"ϟ{count}" if is_last_round(now) and not amount else f"ϟ{count} +{amount}"

        fewer = {count: label(count) for count in range(cities, -1, -1)}
        ask = self.opener(
            Menu,
            t("How many cities does {player} power?", player=name),
            lambda count: self._submit(Supply(name, count)),
            fewer,
        )
        return [
            self._key(f"powered:{name}", label(powered), Supply(name, powered), on=name in now.powered),
            Key(f"fewer:{name}", "ϟ…", ask if self.keeper.view().keeps_score else None),
        ]

    def _paint_tile(self, page: Page, place: int, name: str) -> None:
        view, setup = self.keeper.view(), self.now.rules.setup
        cities, has_money = self.now.players[name].city_count, isinstance(setup, LightSetup) and setup.money
        figures = f" ⌂{cities}" + (f" €{view.money(name)}" if has_money else "")
        label: Text = [f"{place} ", pieces.name_chip(setup, name, 11), Span(figures, "bold")]
        growth = [
            Key(
                f"player:{name}",
                label,
                self.opener(PlayerSheet, self.keeper.view, name) if has_money else lambda: None,
                paper="panel",
            ),
            *(
                self._key(f"grow:{name}:{count}", f"+{count}", Grow(name, count))
                for count in range(1, MOST_AT_ONCE + 1)
            ),
            self._key(f"grow:{name}:-1", "−1", Grow(name, -1) if cities else None),
        ]
        sums = self._powered_keys(name)
        if has_money and view.keeps_score:
            sums += money_keys(self.app, name, self._submit, f":{name}")
        terms = [0, *[NARROWEST] * (len(growth) - 1)]
        if page.width >= TILE_ROW or (page.width >= 76 and len(sums) == 2):
            page.line([*growth, *sums], [*terms, 12, NARROWEST, 10, 10][: len(growth) + len(sums)])
        elif page.width >= sum(terms) + len(terms) + NAME_ROOM:
            page.line(growth, terms)
            page.keys(sums)
        else:
            page.keys(growth[:1])
            page.keys(growth[1:])
            page.keys(sums)

    def _paint_news(self, page: Page) -> None:
        now = self.now
        self.paint_troubles(page)
        if tied := money_wanted(now):
            paint_tie(page, self.app, now, tied, self._submit if self.keeper.view().keeps_score else None)
            return
        if now.standings:
            paint_standings(page, now)
            return
        if now.scoring:
            page.say(t("How many cities does each player power?"), "bold accent")
        elif now.ties:
            page.say(t("They tie on cities. Who has the highest plant?"), "bold accent")
            page.keys(
                self._key(f"lead:{name}", pieces.name_chip(now.rules.setup, name), Lead(name)) for name in now.ties[0]
            )
        paint_chores(page, now, self.jobs())

    def jobs(self) -> list[Chore]:
        keeper = self.keeper
        own = (job for entry in keeper.to_do() for job in entry.chores)
        return [*keeper.to_take_back(), *keeper.opening_chores(), *own]

    def paint(self, page: Page) -> None:
        """The tiles stay in seat order, so that none moves from under a finger."""
        now = self.now
        for name in now.rules.setup.players:
            self._paint_tile(page, now.order.index(name) + 1, name)
        page.keys(self._memo_keys())
        page.label(t("+1 adds a city. ϟ powers that many cities, for the income shown."))
        page.gap()
        self._paint_news(page)

    def lay_out(self, frame: Frame) -> None:
        self.chrome(frame)
        for is_large in (bool(frame.look.aspect), False):
            self.paint(page := Page(frame.width - 2, replace(frame.look, large=is_large)))
            if page.y <= frame.free.height or not is_large:
                break
        frame.pane("body", page, frame.free)

    def bar(self) -> Iterable[Key]:
        now, keeps_score = self.now, self.keeper.view().keeps_score
        yield from self.undo_keys()
        yield Key("log", t("Log"), self.opener(LightLog, self.keeper), "l")
        if keeps_score:
            yield Key(
                "catch-up",
                t("Catch up"),
                lambda: self.app.open(screens.track_fully(self.keeper, self.app.folder.box, self.app.dice)),
                "k",
            )
        for step in (2, 3) if keeps_score and now.rules.terms.has_steps else ():
            follows_counts = step == 2 and now.rules.terms.cities_start_step2 and not now.rules.having[Rule.step2_due]
            if step > now.step and not follows_counts:
                yield self._key(f"step:{step}", t("Step {step}", step=step), BeginStep(step))
        if keeps_score and not is_last_round(now):
            yield Key("last-round", t("Last round"), partial(self._submit, LastRound()), minor=True)
        yield from self.last_keys()
        if keeps_score:
            end = self._end_round if now.due and not now.scoring else None
            yield Key("confirm", t("End the game") if is_last_round(now) else t("End the round"), end, primary=True)


class Incomes(Screen):
    """Asks for the incomes that are still unpaid as a round ends. Each starts at all the player's cities."""

    widest = 56
    drafted: ClassVar[Kinds] = {"powered": dict[str, int]}

    def __init__(self, pen: Pen) -> None:
        super().__init__()
        self.pen, self.seen = pen, pen.keeper.view().position
        self.powered = {name: self.seen.players[name].city_count for name in unpaid(self.seen)}

    def load_draft(self, data: Data) -> None:
        if data["powered"].keys() == self.powered.keys():
            super().load_draft(data)

    def heading(self) -> str:
        return t("How many cities does each player power?")

    def paint(self, page: Page) -> None:
        for name, count in self.powered.items():
            label = t("{player} gets {amount}", player=name, amount=pay_for(self.seen, name, count))
            most = self.seen.players[name].city_count
            page.count(f"powered:{name}", f"{label} · ϟ", count, (0, most), partial(self.powered.__setitem__, name))

    def _commit(self) -> None:
        if tally(self.pen.keeper.view().position).powered != tally(self.seen).powered:
            self.app.close(self)
            raise Refusal("save.stale")
        self.pen.submit(self.seen, *(Supply(name, count) for name, count in self.powered.items()), EndRound())
        self.app.close(self)

    def actions(self) -> Iterable[Key]:
        return [Key("confirm", t("Pay, and end the round"), self._commit, primary=True)]


class LightLog(Screen):
    def __init__(self, keeper: Scorekeeper) -> None:
        super().__init__()
        self.keeper = keeper

    def heading(self) -> str:
        return t("Log")

    def paint(self, page: Page) -> None:
        rounds = groupby(self.keeper.view().game.entries, lambda entry: entry.before.round)
        for number, entries in reversed([(number, list(entries)) for number, entries in rounds]):
            page.title(t("Round {round}", round=number))
            line = 1
            for entry in entries:
                line = paint_chores(page, entry.position, entry.chores, line)
        for _, text in reversed(log_notes(self.keeper)):
            page.say(text, "accent")
