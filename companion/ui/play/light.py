"""The screen of a light game: a panel for each player, and the round's chores."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.engine.ending import ends_this_round, money_wanted
from companion.engine.facts import Chore, Refusal
from companion.engine.moves import Move, SetMemo
from companion.engine.play import apply
from companion.engine.rule import Rule
from companion.light.rounds import LightDo, pay_for, unpaid
from companion.light.tally import BeginStep, EndRound, Grow, LastRound, Lead, LightSetup, Supply, Tally, tally
from companion.ui import pieces, screens
from companion.ui.desks.result import next_game_keys, standings_blocks, tie_blocks
from companion.ui.keepsakes import the_race
from companion.ui.kit.blocks import Beside, Blocks, Column, DataTable, Item, Items, Keys, Paragraph, Readouts, Section
from companion.ui.kit.keys import Key
from companion.ui.kit.pads import Menu
from companion.ui.kit.page import Band, Workspace
from companion.ui.kit.text import Span, Text
from companion.ui.play.light_sheets import Incomes, LightLog
from companion.ui.play.live import Live
from companion.ui.table.chores import ChoreSheet, chore_blocks, to_do_section
from companion.ui.table.player import PlayerSheet, money_keys
from companion.ui.table.status import distances, round_and_step, rule_notes
from companion.words import chores, nouns
from companion.words.language import t, tn

MOST_AT_ONCE = 4
"""New cities that have a key of their own."""


class LightTable(Live):
    @property
    def now(self) -> Tally:
        return tally(self.keeper.view().position)

    @property
    def keeps_score(self) -> bool:
        return self.keeper.view().keeps_score

    @property
    def has_money(self) -> bool:
        setup = self.now.rules.setup
        return isinstance(setup, LightSetup) and setup.money

    def _submit(self, move: Move) -> None:
        self.pen.submit(self.now, move)

    def help(self) -> None:
        self.app.open(screens.RulesSheet(self.now.rules, "summary"))

    def refusal_keys(self, refusal: Refusal) -> tuple[Key, ...]:
        return self.pen.stand_keys(refusal)

    # The players

    def _growth_keys(self, name: str) -> list[Key]:
        keys = [
            Key(
                f"grow:{name}:{count}",
                f"+{count}",
                partial(self._submit, Grow(name, count)),
                name=tn("{player} adds {n} city", "{player} adds {n} cities", count, player=name),
            )
            for count in range(1, MOST_AT_ONCE + 1)
        ]
        fewer = partial(self._submit, Grow(name, -1)) if self.now.players[name].city_count else None
        return [
            *keys,
            Key(f"grow:{name}:-1", "−1", fewer, tone="lesser", name=t("{player} has one city fewer", player=name)),
        ]

    def _income_words(self, name: str, powered: int) -> str:
        """Says what powering that many pays. The last round pays nothing on most boards, and then it says nothing."""
        amount = pay_for(self.now, name, powered)
        return "" if ends_this_round(self.now) and not amount else t("gets {amount}", amount=amount)

    def _ask_powered(self, name: str) -> None:
        counts = range(self.now.players[name].city_count, -1, -1)
        labels = {n: " · ".join(filter(None, (str(n), self._income_words(name, n)))) for n in counts}
        title = t("How many cities does {player} power?", player=name)
        self.app.open(Menu(title, lambda count: self._submit(Supply(name, count)), labels))

    def _income_keys(self, name: str) -> Iterator[Key]:
        now = self.now
        powered = now.powered.get(name, now.players[name].city_count)
        label, pays = t("Powers {count}", count=powered), self._income_words(name, powered)
        yield Key(
            f"powered:{name}",
            label,
            partial(self._submit, Supply(name, powered)),
            on=name in now.powered,
            detail=pays if self.has_money else "",
            name=f"{name}: {label} {pays}".strip(),
        )
        ask = partial(self._ask_powered, name) if now.players[name].city_count else None
        yield Key(f"fewer:{name}", t("Fewer"), ask, tone="lesser", name=t("{player} powers fewer cities", player=name))
        if self.has_money:
            pay, _ = money_keys(self.app, name, self._submit, f":{name}")
            yield pay

    def _panel(self, name: str) -> Section:
        view, now = self.keeper.view(), self.now
        cities, ledger = now.players[name].city_count, None
        figures: list[tuple[str, Text]] = [(t("Cities"), str(cities))]
        if self.has_money:
            figures.append((t("Money"), view.money(name)))
            show = self.opener(PlayerSheet, self.keeper.view, name, self.pen, amends=False)
            ledger = Key(f"player:{name}", t("Ledger"), show, name=t("All about {player}", player=name))
        if not ((self.has_money and self.keeps_score) or ends_this_round(now)):
            figures.append((t("Income"), str(pay_for(now, name, now.powered.get(name, cities)))))
        figures.append((t("Order"), f"{now.order.index(name) + 1}{'?' * any(name in tie for tie in now.ties)}"))
        keys = [Keys(self._growth_keys(name)), Keys(list(self._income_keys(name)))] if self.keeps_score else []
        return Section(pieces.pawn(now.rules.setup, name), [Readouts(figures), *keys], key=ledger)

    # The desk

    def jobs(self) -> list[Chore]:
        keeper = self.keeper
        own = (job for entry in keeper.chores.to_do() for job in entry.chores)
        return [*keeper.chores.to_take_back(), *keeper.chores.opening(), *own]

    def _band(self) -> Band:
        now, setup = self.now, self.now.rules.setup
        if money_wanted(now):
            return Band(t("Money decides"))
        if now.standings:
            winners = nouns.listed(pieces.short_name(setup, name) for name in now.winners)
            colour = setup.colour(now.winners[0]) if len(now.winners) == 1 else "grey"
            return Band(t("The game is over, won by {players}", players=winners), colour=colour)
        if now.scoring:
            return Band(t("How many cities does each player power?"))
        detail = t("Tap +1 for each new house") if self.keeps_score else ""
        return Band(t("The last round") if ends_this_round(now) else t("Count the new cities"), detail)

    def announcement(self) -> str:
        return ". ".join([*(chores.chore(self.now, job) for job in self.jobs()), self._band().title])

    def _scores(self) -> DataTable:
        """Gives what each player powers at the end, as far as it has been entered."""
        now = self.now
        rows: list[list[Text]] = [
            [pieces.pawn(now.rules.setup, name), str(now.powered[name]) if name in now.powered else Span("?", "accent")]
            for name in now.rules.setup.players
        ]
        return DataTable([Column(t("Player")), Column(t("Cities powered"), "figure")], rows)

    def _guide(self) -> Section:
        """Gives what the app is for in a round, for a table that has entered nothing yet."""
        lines = [
            t("Hold the auction and buy fuel as you always do."),
            t("Add each new house to its player."),
            t("End the round. The app gives the refill, the order and the Step."),
        ]
        return Section(t("Each round"), [Items([Item(line) for line in lines], is_numbered=True)], is_bare=True)

    def _news(self) -> Blocks:
        now, game = self.now, self.keeper.view().game
        if tied := money_wanted(now):
            return tie_blocks(self.app, now, tied, self._submit if self.keeps_score else None)
        if now.standings:
            return ()
        # The reminders are long, and much the same in every round.
        jobs = sorted(self.jobs(), key=lambda job: job.kind is LightDo.REMINDER)
        explain = self.opener(ChoreSheet, lambda: (self.now, self.jobs()))
        why = Key("chores", t("Why?"), explain, name=t("Why these chores?"))
        return [
            to_do_section(chore_blocks(now, jobs), why),
            *rule_notes(now, with_tracks=False),
            self._scores() if now.scoring else None,
            self._guide() if self.keeps_score and not game.entries else None,
        ]

    def _event_keys(self) -> Iterator[Key]:
        """Yields the keys for what happens at the table and cannot be told from the counts."""
        now, terms = self.now, self.now.rules.terms
        for memo in (memo for rule in now.rules.having[Rule.refill] for memo in rule.memos if memo.kind == "flag"):
            switch = partial(self._submit, SetMemo(memo.key, not memo.of(now)))
            yield Key(f"memo:{memo.key}", t(memo.label), switch, on=memo.of(now), tone="lesser")
        for step in (2, 3) if terms.has_steps else ():
            follows_counts = step == 2 and terms.cities_start_step2 and not now.rules.having[Rule.step2_due]
            if step > now.step and not follows_counts:
                begin = partial(self._submit, BeginStep(step))
                yield Key(f"step:{step}", t("Step {step}", step=step), begin, tone="lesser")
        if not ends_this_round(now):
            yield Key("last-round", t("Last round"), partial(self._submit, LastRound()), tone="lesser")

    def _controls(self) -> Blocks:
        now = self.now
        if now.standings:
            return [the_race(self.keeper.view().game)]
        if now.scoring or not self.keeps_score:
            return ()
        events, tied = list(self._event_keys()), now.ties[0] if now.ties else ()
        leads = [
            Key(f"lead:{name}", pieces.pawn(now.rules.setup, name), partial(self._submit, Lead(name)), name=name)
            for name in tied
        ]
        return [
            Keys(leads, "choice", t("A tie: who has the highest plant?")) if leads else None,
            Keys(events, label=t("When it happens at the table")) if events else None,
        ]

    def _end_round(self) -> None:
        if unpaid(self.now):
            self.app.open(Incomes(self.pen))
        else:
            self._submit(EndRound())

    def _outcome(self) -> Iterator[Paragraph]:
        """Yields what ending the round leads to: the round and Step, and each market's refill."""
        after = apply(self.now, EndRound())
        yield Paragraph([Span(f"{t('Next')} ", "muted"), Span(round_and_step(after.position), "strong")])
        for job in (job for job in after.chores if job.kind is LightDo.REFILL):
            market = job.facts.get("market")
            label = f"{t('Refill')} · {nouns.noun(market)}" if market else t("Refill")
            yield Paragraph([Span(f"{label} ", "muted"), *(pieces.heap(job.facts["fuel"]) or [t("none")])])

    def _confirmation(self) -> Blocks:
        now = self.now
        if now.standings and not money_wanted(now) and (next_game := next_game_keys(self.app)):
            return [Keys(next_game)]
        if not (self.keeps_score and now.due) or now.scoring:
            return ()
        if ends_this_round(now):
            return [Keys([Key("confirm", t("End the game"), self._end_round, primary=True)])]
        return [*self._outcome(), Keys([Key("confirm", t("End the round"), self._end_round, primary=True)])]

    # The page

    def heading(self) -> str:
        return round_and_step(self.now)

    def status(self) -> Text:
        return " · ".join([t("Light mode"), *distances(self.now), *self.clock_notes()])

    def body(self) -> Workspace:
        """Gives the players in seat order, so that no panel moves from under a finger."""
        now = self.now
        result = Section("", standings_blocks(now), is_needed=True) if now.standings and not money_wanted(now) else None
        return Workspace(
            [result, Beside([self._panel(name) for name in now.rules.setup.players])],
            self._band(),
            [*self.troubles(), *self._news()],
            self._controls(),
            self._confirmation(),
            keeps_places=not now.standings,
            turn=f"{now.round} {now.phase}",
        )

    def bar(self) -> Iterable[Key]:
        return [*self.undo_keys(), self.menu_key()]

    def _track_fully(self) -> None:
        self.app.open(screens.track_fully(self.app, self.keeper))

    def doors(self) -> Iterator[Key]:
        if self.keeps_score:
            detail = t("Enter the plants, fuel and cities, and track everything from here")
            yield Key("catch-up", t("Catch up"), self._track_fully, "k", icon="fast-forward", detail=detail)
        detail = t("What has happened, round by round")
        yield Key("log", t("Log"), self.opener(LightLog, self.keeper), "l", icon="scroll-text", detail=detail)
