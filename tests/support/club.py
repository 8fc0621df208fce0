"""A club night at three tables. Which game each table is at is known only from what its people have done."""

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from companion.advice.calling_time import END_AFTER_BUILDING
from companion.engine import moves as m
from companion.saves.folder import Folder
from tests.support.setting_up import choose_board
from tests.support.wire import Tab, status_of

REGULARS, GUEST = ("Red", "Blue", "Green"), "Yellow"
BOARDS = ("germany", "usa", "italy")
"""One for each table. The names are the same everywhere, so this tells whose setup a new game has copied."""
DELETED, ONLOOKER, QUESTION = "has been deleted", "is not in this game", "Where is this game played?"

PURSE = 50
"""Each player of each game has so many figures to themselves, since paying and earning change their cash."""
OPENING_CASH = 29
PURSES = range(2100 // PURSE, 10_000 // PURSE)
"""Above the years, and up to the most money that can be entered."""
_FIGURE = re.compile(r"(?<![\w#.])\d{4}(?!\w|\.\d)")
_NO_CASH = re.compile(r' (d|viewBox|points|transform|style|width|height|[cr]?[xy][12]?)="[^"]*"|won by \d+')
"""The measures of a drawing, and a winner's lead, which is the difference of two players' cash."""
_GAME_KEY = re.compile(r"\b[0-9a-f]{12}\b")


def purses_in(text):
    return {int(figure) // PURSE for figure in _FIGURE.findall(_NO_CASH.sub("", text))}


def around(text, purse):
    text = _NO_CASH.sub("", text)
    found = (each for each in _FIGURE.finditer(text) if int(each[0]) // PURSE == purse)
    return [text[max(0, each.start() - 60) : each.end() + 20] for each in found]


def all_text(value):
    return " ".join(map(all_text, value.values())) if isinstance(value, dict) else str(value)


@dataclass(eq=False)
class Game:
    key: str
    purses: dict[str, int]
    is_over: bool = False
    is_deleted: bool = False


@dataclass(eq=False)
class Table:
    """Its `games` end with the current one. The `spare` is a second tablet, which is left lying."""

    board: str
    tablet: Tab
    spare: Tab | None = None
    games: list[Game] = field(default_factory=list)
    phones: dict[str, Tab] = field(default_factory=dict)
    asleep: dict[str, tuple[Tab, Game]] = field(default_factory=dict)
    """The phones that have no connection, each with the game that it has seen last."""
    record: str = ""
    was_over: bool = False
    """The export of the game that it has deleted last, and whether that game had ended."""

    @property
    def game(self):
        return self.games[-1]

    @property
    def is_there(self):
        return not self.game.is_deleted

    @property
    def is_playing(self):
        return self.is_there and not self.game.is_over

    def go_to(self, game):
        self.games = [*(each for each in self.games if each is not game), game]


STEPS = {}
"""By name: whether a step is possible at a table, and the step."""


def step(is_possible=lambda club, table: True):
    """Marks something that people do at a table."""

    def mark(method):
        STEPS[method.__name__] = is_possible, method
        return method

    return mark


class Club:
    def __init__(self, host, devices, seed):
        self.host, self.devices, self.random = host, devices, Random(seed)
        self.terminal = Folder.at(host.folder)
        self.tables, self.games, self.ended_links = [], {}, []
        self.done, self.diary = Counter(), []
        self.figures = 0
        self._owners, self._free = {}, self.random.sample(PURSES, len(PURSES))
        self._heard = []

    # The checks

    def _listen_to(self, phone, table, name):
        phone.on_news = lambda news: self._heard.append((table, name, phone.game, all_text(news)))

    def _check_news(self, before):
        """During a step, a table's phones may hear of the game that it had `before`, and of the one that it has now."""
        heard, self._heard = self._heard, []
        for table, name, shown, text in heard:
            own, who = {table.game, before.get(table, table.game)}, f"{name}'s phone at the {table.board} table"
            assert shown in {"", *(game.key for game in own)}, f"{who} was shown the game {shown}"
            for key in self.games.keys() & _GAME_KEY.findall(text):
                assert self.games[key] in table.games, f"{who} was told of the game {key}"
            for purse in purses_in(text) & self._owners.keys():
                game, owner = self._owners[purse]
                may_know = game in own and (owner == name or game.is_over)
                assert may_know, f"{who} got {owner}'s cash in {game.key}: {around(text, purse)}"
                self.figures += 1

    @staticmethod
    def _is_seated(phone, name, game):
        if not phone.is_live:
            return False
        text = phone.text
        if game.is_deleted or DELETED in text:
            return game.is_deleted and DELETED in text and phone.game in ("", game.key)
        if phone.game != game.key or (ONLOOKER in text) == (name in game.purses):
            return False
        known = {purse for owner, purse in game.purses.items() if owner == name or game.is_over}
        return known <= purses_in(text)

    async def _settle(self):
        for table in self.tables:
            for name, phone in table.phones.items():
                what = f"{name}'s phone at the {table.board} table to be in {table.game}"
                await phone.until(lambda at=(phone, name, table.game): self._is_seated(*at), what)
        for link in self.ended_links:
            assert await status_of(self.devices.session, link) == 404
        assert not list(self.host.folder.glob("reports/*"))

    async def do(self, name, table, action):
        before = {each: each.game for each in self.tables if each.games}
        self.diary.append(f"{table.board}: {name}")
        await action(self, table)
        await self._settle()
        self._check_news(before)
        self.done[name] += 1

    # The night

    async def open(self):
        """Each tablet comes to a room in which the others are playing, and starts a game with the default names."""
        for board in BOARDS:
            await self.do("arrive", Table(board, await self.devices.open(self.host.play)), Club._arrive)

    async def _arrive(self, table):
        tablet = table.tablet
        await tablet.go_home()
        await tablet.tap("new")
        await choose_board(tablet, table.board)
        await tablet.tap("next", "count:3", "secret:True")
        table.go_to(await self._lay_out(tablet, table.board, "new-table"))
        self.tables.append(table)
        for name in REGULARS:
            await self._scan(table, name, self.devices.tab())

    async def take_a_step(self):
        """What has happened seldom is likelier, so that a short night has every kind of step."""
        possible = [(name, table) for name, (can, _) in STEPS.items() for table in self.tables if can(self, table)]
        (name, table), *_ = self.random.choices(possible, [1 / (0.2 + self.done[name]) ** 2 for name, _ in possible])
        await self.do(name, table, STEPS[name][1])

    # What several steps have in common

    def _new_purses(self, key, players, purses=None):
        game = self.games[key] = Game(key, purses or {name: self._free.pop() for name in players})
        self._owners |= {purse: (game, name) for name, purse in game.purses.items()}
        return game

    async def _answer(self, tablet, answer):
        if QUESTION in tablet.text:
            self.done[f"answer {answer}"] += 1
            await tablet.tap(answer)

    async def _lay_out(self, tablet, board, answer):
        """Goes through the rest of a setup. Then a terminal on the host's folder gives everyone their cash."""
        while not tablet.game or tablet.game in self.games:
            await tablet.tap("next")
        saved = self.terminal.open(tablet.game)
        assert saved.game.setup.board == board, "the setup is another table's"
        game = self._new_purses(saved.key, saved.game.setup.players)
        await self._answer(tablet, answer)
        saved.play(*(m.SetMoney(name, purse * PURSE + OPENING_CASH) for name, purse in game.purses.items()))
        await tablet.shows("Corrected")
        return game

    async def _to_game(self, table):
        """A tablet that has been lying about gets to its table's game by Continue."""
        tablet = table.tablet
        if tablet.game != table.game.key or "menu" not in tablet.keys:
            await tablet.go_home()
            await tablet.tap("continue")
        assert tablet.game == table.game.key

    async def _in_saved_games(self, tablet, id):
        await tablet.go_home()
        await tablet.tap("games")
        while id not in tablet.keys:
            await tablet.tap("older")
        await tablet.tap(id)

    async def _code(self, table, name, *, renew=False):
        await self._to_game(table)
        await table.tablet.tap("menu", "phones", f"seat:{name}", *["renew"] * renew)
        link = re.search(r"http://\S+", table.tablet.text)[0]
        await table.tablet.tap("back")
        return link

    async def _scan(self, table, name, phone):
        link = await self._code(table, name)
        await phone.close()
        self._listen_to(phone, table, name)
        table.phones[name] = await phone.open(link)

    async def _end_link(self, phone):
        self.ended_links.append(phone.link)
        await phone.until(lambda: phone.is_ended and not phone.is_live, "the end of the link")

    async def _join(self, table):
        """Gives a tablet that has never been here, and is told which table it is at."""
        await table.tablet.go_home()
        number = re.search(r"Table (\d+)", table.tablet.text)[1]
        tablet = await self.devices.open(self.host.play)
        assert not tablet.game
        await tablet.tap(f"table:{number}")
        assert tablet.game == table.game.key
        return tablet

    def _pick(self, things):
        return self.random.choice(list(things))

    def _has_purses(self, _=None):
        return len(self._free) > len(REGULARS)

    # New games

    @step(_has_purses)
    async def new_game(self, table):
        """The guest is in every other one."""
        await table.tablet.go_home()
        await table.tablet.tap("new")
        # With all its games deleted, a table is offered the club's last setup.
        if all(game.is_deleted for game in table.games):
            await choose_board(table.tablet, table.board)
        await table.tablet.tap("next", "count:3" if GUEST in table.game.purses else "count:4")
        table.go_to(await self._lay_out(table.tablet, table.board, "this-table"))

    @step(lambda club, table: table.is_there and club._has_purses())
    async def same_table_again(self, table):
        await table.tablet.go_home()
        await table.tablet.tap("again")
        players = table.game.purses.keys()
        table.go_to(await self._lay_out(table.tablet, table.board, "this-table"))
        assert table.game.purses.keys() == players

    @step(lambda club, table: table.is_there and table.game.is_over and club._has_purses())
    async def next_game(self, table):
        await self._to_game(table)
        await table.tablet.tap("next-game")
        table.go_to(await self._lay_out(table.tablet, table.board, "this-table"))

    @step(lambda club, table: table.is_there and club._has_purses())
    async def strangers_start_a_game(self, table):
        """They use a tablet that has been at this table, and keep its names."""
        tablet, table.spare = table.spare or await self._join(table), None
        await tablet.go_home()
        await tablet.tap("new")
        await self._lay_out(tablet, table.board, "new-table")
        await tablet.close()

    # Playing

    async def _move(self, table, screen):
        saved = self.terminal.open(table.game.key)
        entries = len(saved.game.entries)
        await screen.until(screen.move_keys, "a move")
        await screen.tap(screen.move_keys()[0])
        saved.refresh()
        assert len(saved.game.entries) > entries, screen.text
        assert {
            name: int(each.money) // PURSE for name, each in saved.game.position.players.items()
        } == table.game.purses

    def _due(self, table):
        """Only the first round is played, in which nobody's cash can leave their purse."""
        position = self.terminal.open(table.game.key).game.position if table.is_playing else None
        return position.due if position and position.round == 1 else None

    def _due_phones(self, table):
        return [table.phones[name] for name in due.players if name in table.phones] if (due := self._due(table)) else []

    @step(_due)
    async def tablet_moves(self, table):
        await self._to_game(table)
        await self._move(table, table.tablet)

    @step(_due_phones)
    async def phone_moves(self, table):
        await self._move(table, self._due_phones(table)[0])

    @step(lambda club, table: table.is_playing)
    async def game_ends(self, table):
        await self._to_game(table)
        table.game.is_over = True
        saved = self.terminal.open(table.game.key)
        game = saved.game.play(m.SetPhase("building"), END_AFTER_BUILDING)
        while due := game.position.due:
            game = game.play(m.Build(due.players[0]) if due.players else m.Draw(due.options[0]))
        saved.play(*game.moves[len(saved.game.moves) :])
        await table.tablet.until(lambda: "next-game" in table.tablet.keys, "the result")

    # Saved games

    def _earlier(self, table):
        """A finished game is only looked at, unless the table has no other."""
        return [game for game in table.games[:-1] if not (game.is_deleted or (game.is_over and table.is_there))]

    @step(lambda club, table: table.is_there and club._earlier(table))
    async def back_to_an_earlier_game(self, table):
        game = self._pick(self._earlier(table))
        await self._in_saved_games(table.tablet, f"game:{game.key}")
        await self._answer(table.tablet, "this-table")
        table.go_to(game)

    @step(lambda club, table: not table.is_there and club._earlier(table))
    async def back_from_a_deleted_game(self, table):
        await self.back_to_an_earlier_game(table)

    def _others(self, table):
        return [each.game for each in self.tables if each is not table and each.is_playing]

    @step(lambda club, table: table.is_there and club._others(table))
    async def look_at_another_tables_game(self, table):
        await self._in_saved_games(table.tablet, f"game:{self._pick(self._others(table)).key}")
        if self.random.random() < 0.5:
            await table.tablet.reload()
        await self._to_game(table)

    async def _delete(self, table, game):
        await self._in_saved_games(table.tablet, f"manage:{game.key}")
        await table.tablet.tap("export", "delete")
        table.record, table.was_over, game.is_deleted = table.tablet.downloaded.decode(), game.is_over, True

    @step(lambda club, table: table.is_there)
    async def delete_the_game(self, table):
        await self._delete(table, table.game)

    @step(lambda club, table: any(not game.is_deleted for game in table.games[:-1]))
    async def delete_an_earlier_game(self, table):
        await self._delete(table, self._pick(game for game in table.games[:-1] if not game.is_deleted))

    async def _bring_back(self, table, game):
        await table.tablet.go_home()
        await table.tablet.tap("games", "deleted", f"deleted:{game.key}")
        game.is_deleted = False

    @step(lambda club, table: not table.is_there)
    async def bring_the_game_back(self, table):
        await self._bring_back(table, table.game)

    @step(lambda club, table: any(game.is_deleted for game in table.games[:-1]))
    async def bring_an_earlier_game_back(self, table):
        await self._bring_back(table, self._pick(game for game in table.games[:-1] if game.is_deleted))

    @step(lambda club, table: table.is_there and table.record and club._has_purses())
    async def import_a_game(self, table):
        """The copy gets cash of its own, so that it can be told from the game that was exported."""
        purses, tablet = {}, table.tablet

        def new_cash(found):
            if (owner := self._owners.get(int(found[0]) // PURSE)) is None:
                return found[0]
            purses[owner[1]] = purses.get(owner[1]) or self._free.pop()
            return str(purses[owner[1]] * PURSE + int(found[0]) % PURSE)

        record = _FIGURE.sub(new_cash, table.record)
        await tablet.go_home()
        await tablet.tap("games", "import")
        await tablet.pick(record.encode())
        assert tablet.game not in ("", *self.games), tablet.text
        game = self._new_purses(tablet.game, purses, purses)
        game.is_over = table.was_over
        await self._answer(tablet, "this-table")
        # A finished game is only filed, unless the table has no other.
        if not (game.is_over and table.is_there):
            table.go_to(game)

    @step(lambda club, table: not table.is_there and club._has_purses())
    async def import_after_a_deletion(self, table):
        await self.import_a_game(table)

    # Phones

    def _linked(self, table):
        return [name for name in table.phones if name in table.game.purses] if table.is_there else []

    @step(lambda club, table: table.is_there and GUEST in table.game.purses and GUEST not in table.phones)
    async def guest_scans(self, table):
        await self._scan(table, GUEST, self.devices.tab())

    @step(lambda club, table: table.is_there and GUEST in table.phones and GUEST not in table.game.purses)
    async def guest_leaves(self, table):
        await self._to_game(table)
        await table.tablet.tap("menu", "phones", f"end:{GUEST}", "back")
        await self._end_link(phone := table.phones.pop(GUEST))
        await phone.close()

    async def _renew(self, table, name):
        link, phone = await self._code(table, name, renew=True), table.phones[name]
        await self._end_link(phone)
        await phone.open(link)

    @step(_linked)
    async def new_code(self, table):
        await self._renew(table, self._pick(self._linked(table)))

    @step(_linked)
    async def new_code_on_the_home_screen(self, table):
        await table.phones[name := self._pick(self._linked(table))].go_home()
        await self._renew(table, name)

    @step(lambda club, table: table.is_there and any(each.is_there for each in club.tables if each is not table))
    async def namesakes_change_tables(self, table):
        other = self._pick(each for each in self.tables if each is not table and each.is_there)
        name = self._pick(name for name in REGULARS if name in table.phones and name in other.phones)
        ours, theirs = table.phones[name], other.phones[name]
        await self._scan(other, name, ours)
        await self._scan(table, name, theirs)

    @step()
    async def phone_reloads(self, table):
        phone = self._pick(table.phones.values())
        if self.random.random() < 0.5:
            await phone.go_home()
        await phone.reload()

    @step(lambda club, table: not table.asleep)
    async def phone_falls_asleep(self, table):
        phone = table.phones.pop(name := self._pick(REGULARS))
        if self.random.random() < 0.5:
            await phone.go_home()
        await phone.close()
        table.asleep[name] = phone, table.game

    async def _wake(self, table):
        name, (phone, _) = table.asleep.popitem()
        await phone.reload()
        table.phones[name] = phone

    @step(lambda club, table: any(game is not table.game for _, game in table.asleep.values()))
    async def phone_wakes_in_another_game(self, table):
        await self._wake(table)

    @step(lambda club, table: table.asleep and club.done["phone_wakes_in_another_game"])
    async def phone_wakes(self, table):
        await self._wake(table)

    # Tablets and the host

    @step()
    async def tablet_reloads(self, table):
        shown = table.tablet.game
        await table.tablet.reload()
        assert table.tablet.game in (shown, table.game.key) or self.games[shown].is_deleted

    @step(lambda club, table: table.is_there)
    async def new_tab(self, table):
        await table.tablet.close()
        table.tablet = await self.devices.open(self.host.play, browser=table.tablet.browser)
        assert table.tablet.game == table.game.key

    @step(lambda club, table: table.is_there)
    async def tap_continue(self, table):
        await table.tablet.go_home()
        await self._to_game(table)

    @step(lambda club, table: table.is_there)
    async def other_tablet_takes_over(self, table):
        table.tablet, table.spare = table.spare or await self._join(table), table.tablet

    @step()
    async def host_restarts(self, _):
        tabs = [tab for each in self.tables for tab in (each.tablet, each.spare, *each.phones.values()) if tab]
        connections = [tab.connections for tab in tabs]
        await self.host.stop()
        await self.host.start()
        for tab, before in zip(tabs, connections, strict=True):
            await tab.until(lambda tab=tab, before=before: tab.connections > before and tab.is_live, "the host")
