"""`python -m benchmarks.taps FILE …`: what an evening and its untidy parts cost in taps, on games that people played."""

import asyncio
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from companion.advice.history import round_ends
from companion.advice.routes import as_named
from companion.advice.verdict import let_stand_form
from companion.components.tables import BOARDS, shipped
from companion.engine import moves as m
from companion.engine.facts import Do
from companion.light.tally import LightSetup
from companion.record.options import Options
from companion.record.records import read_file
from companion.rules.assemble import start
from companion.ui.play.light import MOST_AT_ONCE
from companion.ui.play.play import Play
from tests.support.catching_up import catch_up, on_the_table
from tests.support.entering import by_result, enter_game, enter_move
from tests.support.setting_up import choose_board
from tests.support.user import at_the_app


async def counted(game, steps, options=None):
    """Gives the taps that `steps` takes on this game, and the game afterwards."""
    with TemporaryDirectory() as folder:
        async with at_the_app(Path(folder), game, options) as user:
            await steps(user)
            return user.hands.taps, user.game


def round_start(game, number):
    return next(at for at, entry in enumerate(game.entries) if entry.before.round == number)


async def whole_game(game):
    taps, entered = await counted(game.until(0), partial(enter_game, game=game))
    assert entered.position.standings == game.position.standings
    return f"the whole game: {taps / (game.position.round * len(game.setup.players)):.2f} per player per round"


async def out_of_turn(game):
    """Each purchase and building of a phase, entered first of all."""
    extra = []
    for at, entry in enumerate(game.entries):
        move, before = entry.move, game.entries[at - 1].before
        follows_one = isinstance(move, m.Buy | m.Build) and before.due.kind == entry.before.due.kind
        if follows_one and let_stand_form(before, move):
            early, _ = await counted(game.until(at - 1), partial(enter_move, move=move))
            due = game.until(at - 1).play(m.SetPhase(before.phase, (move.player,)))
            extra.append(early - (await counted(due, partial(enter_move, move=move)))[0])
    return f"a move out of turn: at most {max(extra)} extra (n={len(extra)})"


async def letting_stand(game):
    at = max(at for at, move in enumerate(game.moves) if isinstance(move, m.Build) and move.cities)
    move, ready = game.moves[at], game.until(at)
    # A player with no money has no keys for the cheapest cities, so nobody gets them here.
    books = Options(advice="bookkeeping")
    usual, _ = await counted(ready, partial(enter_move, move=move), books)
    poor = ready.play(m.SetMoney(move.player, 0))
    short, _ = await counted(poor, partial(enter_move, move=move), books)

    async def refused_first(user):
        await enter_move(user, move)
        await user.tap("stand")

    secret, _ = await counted(poor, refused_first, replace(books, secret=True))
    other, _ = await counted(
        ready, partial(enter_move, move=replace(move, paid=as_named(ready.position, move).cost - 3)), books
    )
    return f"letting a move stand: {short - usual} extra when short, {secret - usual} with secret money, {other - usual} for another price"


async def catching_up(game, number):
    """Returns the taps that catch up with this round, from the table screen and back, until no guess is left to check."""
    later = round_start(game, number + 1)
    real = game.entries[later].before

    async def steps(user):
        await user.tap("menu", "catch-up")
        await catch_up(user, real)
        assert isinstance(user.sheet, Play)
        assert not (left := user.keeper.view().to_check()), left

    taps, caught = await counted(game.until(round_start(game, number)), steps)
    assert on_the_table(caught.position) == on_the_table(real)
    is_counted = caught.position.deck.counted
    for entry in game.entries[later:]:
        caught = caught.play(entry.move)
        if (
            not is_counted
            and caught.position.due
            and caught.position.due.kind == "draw"
            and not entry.position.deck.piles
        ):
            caught = caught.play(m.ForceDraw(None))
    assert caught.position.standings == game.position.standings
    return taps


async def _change(user, entry):
    """The smallest change to the open amendment, and its confirmation."""
    move = entry.move
    match move:
        case m.Win():
            await user.tap(f"price:{move.price + 1}" if user.has(f"price:{move.price + 1}") else "confirm")
        case m.Buy() if any(move.fuel):
            kind, count = move.fuel.named()[0]
            await user.tap(f"{kind}:{count - 1}", "confirm")
        case m.Build() if move.cities:
            await user.tap(f"city:{move.cities[-1]}", "confirm")
        case m.Run() if move.plants:
            await user.tap(f"run:{move.player}:{move.plants[0]}", "confirm")
        case m.Draw():
            await user.tap(next((id for id in user.ids() if id.startswith("draw:")), "confirm"))
        case m.Pass():
            await user.tap("stand" if user.has("stand") else "confirm")
        case _:
            await enter_move(user, move)
    await user.tap("cause:typo" if user.has("cause:typo") else "ok")


async def amending(game):
    """Every entry of two whole rounds, from the table screen at the end of the second."""
    last = game.position.round - 1
    game = game.until(round_start(game, last + 1))

    async def steps(user, at):
        await user.tap("menu", "log")
        if not user.has(f"entry:{at}"):
            await user.tap(f"round:{game.entries[at].before.round}")
        await user.tap(f"entry:{at}", "amend")
        await _change(user, game.entries[at])

    taps = [
        (await counted(game, partial(steps, at=at)))[0] for at in range(round_start(game, last - 1), len(game.entries))
    ]
    return f"finding and amending an entry of the last two rounds: median {median(taps):g}, at most {max(taps)} (n={len(taps)})"


async def light_mode(game):
    setup, ends = game.setup, round_ends(game).values()
    light = LightSetup(
        board=setup.board,
        figures=setup.figures,
        edition=setup.edition,
        players=setup.players,
        order=setup.order,
        regions=(),
    )

    async def steps(user, with_income):
        for number, end in enumerate(ends, 1):
            while ties := user.game.position.ties:
                order = game.entries[round_start(game, number)].before.order
                await user.tap(f"lead:{min(ties[0], key=order.index)}")
            for name in setup.players:
                while new := end.players[name].city_count - user.game.position.players[name].city_count:
                    await user.tap(f"grow:{name}:{min(new, MOST_AT_ONCE)}")
            if end.step == 3 > user.game.position.step:
                await user.tap("step:3")
            earned = (
                job.facts
                for entry in game.entries
                if entry.before.round == number
                for job in entry.chores
                if job.kind is Do.EARN
            )
            for facts in earned if with_income else ():
                await _power(user, facts["player"], facts["powered"])
            await user.tap("confirm")
        for each in game.position.standings:
            await _power(user, each.player, each.powered)
        assert user.game.position.phase == "over"

    turns = len(ends) * len(setup.players)
    bare, full = [(await counted(start(light), partial(steps, with_income=flag)))[0] / turns for flag in (False, True)]
    return f"light mode without money: {bare:.1f} per player per round, and {full:.1f} with every income looked up"


async def _power(user, name, count):
    is_all = count == user.game.position.players[name].city_count
    await user.tap(*([f"powered:{name}"] if is_all else [f"fewer:{name}", f"pick:{count}"]))


async def next_game(game):
    async def steps(user, board):
        await user.tap("menu", "home")
        user.hands.taps = 0
        await user.tap("again")
        await choose_board(user, board)
        await user.tap(*(["pick:classic"] if user.has("pick:deluxe") else []))
        while not isinstance(user.sheet, Play):
            await user.tap("next")

    # EnBW Germany may first ask for links that only the table's own board has.
    boards = [board for board in BOARDS if board != game.setup.board and not shipped(board).board.missing_links()]
    taps = {board: (await counted(game, partial(steps, board=board)))[0] for board in boards}
    return f"the same group's next game, on each other board: median {median(taps.values()):g}, at most {max(taps.values())} ({max(taps, key=taps.get)})"


async def report(game):
    """Prints the game's figures, and returns the taps of each missed round."""
    print(await whole_game(game))
    print(await out_of_turn(game))
    print(await letting_stand(game))
    missed = {number: await catching_up(game, number) for number in range(1, game.position.round)}
    by_round = ", ".join(f"{number}: {taps}" for number, taps in missed.items())
    print(f"catching up after one missed round: median {median(missed.values()):g}, and by round {by_round}")
    print(await amending(game))
    print(await light_mode(game))
    print(await next_game(game))
    return list(missed.values())


async def main(files):
    missed = []
    for file in files:
        print(file.name)
        missed += await report(by_result(read_file(file).game))
    print(f"catching up, over all these games: median {median(missed):g}, at most {max(missed)} (n={len(missed)})")


if __name__ == "__main__":
    asyncio.run(main([Path(each) for each in sys.argv[1:]]))
