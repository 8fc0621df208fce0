"""Every sheet of the app and every kind of turn, with six long names."""

from fnmatch import fnmatch
from importlib import import_module
from pkgutil import walk_packages

from msgspec.structs import replace

from companion.record.options import Options
from companion.ui.kit.sheet import Sheet
from tests.support.catalogues import SOURCE
from tests.support.exploring import EVERY_KEY, explore
from tests.support.games import moment, table, whole_game
from tests.support.long_names import LONG_NAMES, with_long_names
from tests.support.turns import TURNS, light_game, outpost
from tests.support.user import hands_at

LEFT_ALONE = ("back", "home", "language", "quit", "size")
BASES = {"Screen", "Question", "Step", "TableView", "Live", "MoveEntry", "Calculators", "PlantCards"}
OPTIONS = Options(coach=True, advice="warnings", clock=True)
PLAYERS = "next secret:False next"
_NETWORK = "board:germany edition:classic region:west region:southwest region:east step:2 city:Essen city:Köln"
_ROUND = f"{_NETWORK} cheapest:2 tab:round count:4 next digit:9 digit:0 ok next plant:4 plant:5 plant:11 ok"
_FUEL = "plant plant:21 fuel no-stock coal:from:2 oil:from:3 uranium:from:14"
CALCULATOR = (
    "",
    "board:germany",
    "board:germany edition:classic region:west",
    f"{_NETWORK} marking:others city:Essen cheapest:5",
    f"{_NETWORK} game",
    f"{_NETWORK} tab:tables count:6",
    f"{_ROUND} plants",
    f"{_ROUND} plant",
    f"{_ROUND} {_FUEL}",
    f"{_ROUND} {_FUEL} ok",
    f"{_ROUND} {_FUEL} ok tab:cities built tab:round",
    "board:korea tab:fuel market:south coal:from:3 coal:2 uranium:from:10",
    "board:middle-east tab:fuel step:1",
)


def every_sheet():
    for module in walk_packages([str(SOURCE / "ui")], "companion.ui."):
        import_module(module.name)

    def below(kind):
        return {found for each in kind.__subclasses__() for found in (each, *below(each))}

    return {kind.__name__ for kind in below(Sheet) if kind.__module__.startswith("companion.")} - BASES


def _amended():
    return table("Ada wins 4 for 4 / draw 13 / Bo pays 3 / Bo wins 5 for 5")


def _scenes():
    """Yields a game, the taps that lead to where the exploring starts, and what is special about the seat."""
    six = whole_game(count=6)
    yield from ((make(), "", {}) for make in TURNS.values())
    yield from (
        (six, f"menu home {door}", {})
        for door in (
            "",
            "games",
            "games manage:*",
            "games deleted",
            "games statistics",
            "games statistics add",
            "again",
            "new join",
            "box",
            "new",
        )
    )
    yield from ((six, f"review * {taps}", {}) for taps in ("", "then", "play-on"))
    yield moment(six, "buy"), "menu review", {"options": replace(OPTIONS, practice=True, secret=True)}
    yield from ((six, f"menu home again {taps}", {}) for taps in ("next", "next next", "next next next"))
    outside = (
        "",
        "tutorial",
        "tutorial lesson:offer",
        "tutorial lesson:round",
        "tutorial rules",
        "tutorial rules game:outpost",
        "tutorial practice",
        "new options",
        "new options added",
        "box board:outpost",
        "box board:germany",
        "box copy-deck =Ada",
        "box board:germany tab:plants plant:3",
        "box board:outpost add digit:1 ok",
        f"new options new-deck =Ada ok {PLAYERS} next",
        f"new edition:recharged {PLAYERS} next",
        f"new boards board:manhattan {PLAYERS}",
        "new boards board:enbw-germany next count:6 secret:False next next",
        "new boards board:outpost",
        f"new boards board:outpost practice:True {PLAYERS}",
        f"new boards board:outpost practice:True {PLAYERS} map:True next",
        f"new boards board:outpost practice:False {PLAYERS}",
    )
    yield from ((None, taps, {}) for taps in outside)
    yield from ((None, f"calculator {taps}", {}) for taps in CALCULATOR)
    for taps in ("menu phones", "menu phones #", "menu phones # seat:1", "menu phones #damaged", "menu home share-app"):
        yield moment(six, "buy"), taps, {"address": "", "site": "https://example.org/"}
    yield moment(six, "choose"), "player:* order", {}
    yield light_game(), "menu log", {}
    yield _amended(), "menu log entry:2 amend", {}
    yield _amended(), "menu log entry:0 remove", {}
    yield _amended(), "menu log entry:0 remove cause:typo ok menu referee", {}
    yield moment(outpost(), "collect"), "menu log", {}
    yield moment(outpost(), "collect"), "menu catch-up", {}
    yield moment(six, "buy"), "menu catch-up", {}
    for questions in (0, 1, 2, 18, 19, 20):
        yield moment(six, "choose", back=4), "menu catch-up next-round" + " tick" * questions, {}
    yield table(), "menu catch-up phase:fuel plants:* pick:4 done", {}
    yield light_game().until(len(light_game().entries) - 1), "confirm", {}
    for taps in (
        "",
        "back",
        "new-table menu home",
        "new-table menu home tables",
        "new-table menu move",
        "this-table menu move",
    ):
        yield moment(six, "buy"), f"menu phones seat:* back menu home again next next next {taps}", {}
    yield moment(six, "buy"), "", {"player": "Zoë"}
    yield moment(six, "buy"), "", {"view_only": True}
    yield moment(six, "buy"), "menu tables", {"view_only": True}
    for kind in ("choose", "bid", "buy", "build"):
        position = with_long_names(moment(six, kind)).position
        # In an auction the computer is a rival, and otherwise it is due.
        computer = position.bidding.leader if kind == "bid" else position.waiting[kind == "choose"]
        yield moment(six, kind), "", {"options": replace(OPTIONS, bots={computer: "good"})}
    yield table(), "own", {"options": replace(OPTIONS, bots={LONG_NAMES[0]: "easy"})}
    for kind in ("choose", "buy", "build", "run"):
        game = moment(six, kind)
        yield game, "", {"player": with_long_names(game).position.due.players[0]}


def _choose_a_turning_point(hands):
    """Waits for the review, and chooses the first player who has one."""
    players = (id for id in hands.ids() if id.startswith("whose:"))
    while not hands.page.find("then"):
        hands.tap(next(players))


def tour(root, look):
    """Calls `look` with the hands and the way there, at every screen. Returns the sheets that it has visited."""
    visited, boards = set(), set()
    for at, (game, taps, seat) in enumerate(_scenes()):
        usual = {"options": OPTIONS, "address": "http://127.0.0.1"}
        hands = hands_at(root / str(at), game and with_long_names(game), **usual | seat)
        hands.shell.dice.seed(at)
        for tap in taps.split():
            if tap.startswith("="):
                hands.write(tap[1:])
            elif tap == "*":
                _choose_a_turning_point(hands)
            elif tap.startswith("#"):
                hands.shell.take_scanned(tap[1:] or hands.sheet.link().partition("#")[2])
            else:
                hands.tap(next((id for id in hands.ids() if fnmatch(id, tap)), tap))
        # Each of the two games shows the shared sheets in its own way.
        is_another_game = game and game.setup.board not in boards and game.setup.board in ("germany", "outpost")
        boards.add(game and game.setup.board)
        seen, way = set() if is_another_game else set(visited), f"scene {at} {taps}"
        look(hands, way)
        explore(
            hands,
            lambda id, hands=hands, way=way: look(hands, f"{way} … {id}"),
            seen,
            LEFT_ALONE,
            (*EVERY_KEY, "topic:", "lesson:"),
        )
        visited |= seen
    return visited
