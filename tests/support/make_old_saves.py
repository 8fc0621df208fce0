"""Makes random saves with the code of an earlier release, and notes what that release showed for each.

Run it from the root of that release's checkout, whose package and test support it uses:

    PYTHONPATH=. python -P path/to/make_old_saves.py OUT.jsonl.xz COUNT [FIRST_SEED]

Each line of the output has the `seed`, the `kind` of game, the file of the `save`, and what was `shown`: at the end,
and then after each of a few steps of Undo. The `KNOWN` games that the release can play come first, with their names as
seeds.
"""

import json
import lzma
import sys
from contextlib import suppress
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from companion.engine import moves as m
from companion.engine.facts import Refusal
from companion.record import records
from companion.record.state import state
from companion.saves.folder import Folder
from companion.saves.history import Options
from companion.saves.store import FORMAT
from tests.support import games
from tests.support.corrections import random_correction

UNDONE = 3
KNOWN = {
    "light-india": "mode: light with money / board: india / players: Ada, Bo"
    " / Ada adds 2 / Ada powers 2 / Bo adds 3 / Bo powers 3 / end round",
    "light-winner": "mode: light with money / board: germany / players: Ada, Bo, Cy / Ada adds 16 / Bo adds 16"
    " / Ada pays 10 / Ada powers 16 / Bo adds 1 / end round / Bo powers 16 / Cy powers 0",
    "wien": "board: central-europe / players: Ada, Bo, Cy / regions: northeast, southwest, west"
    " / catch up round 5; Ada money 3; Ada plants 14; Ada cities Wien; fuel 10 coal, 5 oil, 24 garbage, 2 uranium;"
    " phase fuel for Ada / Ada buys 3 garbage / Ada pays 3",
    "debt": "board: germany / players: Ada, Bo, Cy / regions: west, southwest, east / Bo gets 2 / Ada owes 5"
    " / set Cy houses 17 / catch up Cy money 0; phase building done",
    "big-plants": "board: australia / players: Ada, Bo / regions: centre, south, southeast / added: 46+, 50+, 52"
    " / catch up round 9; Ada plants 46, 46+, 50+; market 30, 31, 32, 33, 35, 36, 50, 52; guessed Bo money / Bo gets 1",
    "no-round": "board: germany / players: Ada, Bo / regions: west, southwest, east / start: mid-game"
    " / catch up Ada money 30; Ada cities Essen; phase building for Ada / Ada builds Duisburg",
}


def amend(saved, span, moves, random):
    if FORMAT == 1:
        from companion.engine.journal import amend

        result = amend(saved.game, span.start, len(span), moves)
        saved.rewrite(result.game, (*result.waiting, *saved.waiting))
    else:
        cause = [random.choice(("typo", "followed", "payment", "payment"))] if FORMAT > 2 else []
        keeper(saved).amend(keeper(saved).view(), span, moves, *cause)


def keeper(saved):
    from companion.scorekeeper.keeper import Scorekeeper
    from companion.scorekeeper.seats import Seat

    return Scorekeeper(saved, Seat())


def replay_waiting(saved, dropped):
    if FORMAT > 1:
        return keeper(saved).replay(dropped)
    waiting = saved.waiting[dropped:]
    game, _ = saved.game.play_while_legal(waiting)
    return saved.rewrite(game, waiting[len(game.entries) - len(saved.game.entries) :])


def catch_up(position, random):
    parts = [random_correction(position, random) for _ in range(random.randint(0, 3))]
    parts += [m.SetRound(position.round + random.randint(0, 2))]
    waiting = random.choice((None, (), tuple(random.sample(position.order, 1))))
    parts += [m.SetTurn(random.choice(list(position.rules.flow.phases)), waiting)]
    return m.CatchUp(tuple(replace(part, reason="") for part in parts))


def tracked_correction(position, random):
    name, luck = random.choice(position.order), random.random()
    if FORMAT > 1 and luck < 0.3:
        return catch_up(position, random)
    if FORMAT > 1 and luck < 0.5:
        return random.choice([m.Pay, m.Get, *([m.Owe] if FORMAT > 2 else [])])(name, random.randint(1, 12))
    return random_correction(position, random)


def light_move(position, random):
    name, luck = random.choice(position.order), random.random()
    cities = state(position)["players"][name]["houses"]
    lines = {
        f"{name} adds {random.choice((1, 1, 2, 2, 3, 4))}": 30,
        f"{name} removes {random.randint(1, 2)}": 4,
        f"{name} powers {cities if luck < 0.6 else random.randint(0, cities)}": 80 if position.scoring else 35,
        f"{name} pays {random.randint(1, 60)}{' anyway' * (luck < 0.2)}": 10,
        f"{name} gets {random.randint(1, 20)}": 2,
        f"{name} leads": 4,
        f"set {name} money {random.choice((0, 40, 40, 90))}": 2,
        f"set round {random.randint(1, 9)}": 0.3,
        f"set step {random.randint(1, 3)}": 0.3,
        f"step {position.step + 1}": 1,
        "last round": 0.2,
        "end round": 12,
    }
    return games.notation_for(position.rules).read(random.choices(list(lines), list(lines.values()))[0])


def tracked_opening(game, seed, random):
    setup, luck = game.setup, random.random()
    with suppress(Refusal):
        if luck < 0.2:
            return games.start(replace(setup, mid_game=True))
        if luck < 0.4:
            return games.start(replace(setup, house_rules=replace(setup.house_rules, money=70, step2=3, end=6)))
        if luck < 0.55 and FORMAT > 2 and setup.edition != "deluxe":
            kind = setup.board, setup.edition, setup.variant, len(setup.players)
            return games.new_game(*kind, seed, random.choice(("set-1", "set-2", *["mixed"] * (FORMAT > 3))))
    return game


def opening(kind, seed, random):
    board, edition, variant, count = random.choice(games.EVERY_GAME)
    if kind == "outpost":
        return games.start(games.practice_setup(count, seed))
    if kind == "tracked":
        if random.random() < 0.3:
            board, edition, variant, count = random.choice([each for each in games.EVERY_GAME if each[2]])
        return tracked_opening(games.new_game(board, edition, variant, count, seed), seed, random)
    if random.random() < 0.4:
        # These two boards have rules that light mode applies.
        board, edition, variant = random.choice(("india", "india", "japan")), "classic", None
    headers = [f"mode: {kind}", f"board: {board}", f"edition: {edition}", f"players: {', '.join(games.NAMES[:count])}"]
    headers += [f"variant: {variant}"] if variant else []
    return records.read_record("\n".join(headers)).game or opening(kind, seed, random)


def play(saved, kind, random):
    is_light = kind.startswith("light")
    move = light_move if is_light else games.random_move
    untidy, after_the_end = random.choice((0, 0.3, 1)), random.choice((0, 0, 2, 6))
    for _ in range(random.choice((15, 40, 90, 150) if is_light else (20, 60, 150, 400))):
        game, luck = saved.game, random.random() / (untidy or 1e-9)
        if not game.position.due and (after_the_end := after_the_end - 1) < 0:
            return
        with suppress(Refusal):
            if saved.waiting and random.random() < 0.3:
                replay_waiting(saved, random.choice((0, 1, len(saved.waiting))))
            elif luck < 0.04:
                saved.undo()
            elif luck < 0.05:
                saved.redo()
            elif luck < 0.09 and game.entries:
                at = random.randrange(max(0, len(game.entries) - 12), len(game.entries))
                before = game.entries[at].before
                amend(saved, range(at, at + random.randint(0, 1)), [move(before, random)] if before.due else [], random)
            elif not is_light and (luck < 0.17 or not game.position.due):
                saved.play(tracked_correction(game.position, random))
            elif not is_light and random.random() < 0.004:
                # Random players seldom reach the end by themselves.
                cities = random.sample(sorted(game.position.rules.network.links), 21) if kind == "tracked" else ()
                saved.play(m.SetCities(game.position.order[0], tuple(cities)))
            else:
                saved.play(move(game.position, random))


def shown(saved):
    position = saved.game.position
    standings = msgspec.to_builtins([msgspec.structs.astuple(each) for each in position.standings], enc_hook=int)
    return {"state": state(position), "standings": standings, "waiting": len(saved.waiting)}


def options(game, kind, seed, random):
    has_computers = kind == "tracked" and not game.setup.mid_game and random.random() < 0.15
    return Options(secret=random.random() < 0.3, **({"bots": {"Bo": "easy"}, "seed": seed} if has_computers else {}))


def create(path, game, chosen):
    folder = Folder(path) if FORMAT == 1 else Folder.at(path)
    return folder, folder.create(game, "", chosen) if FORMAT == 1 else folder.create(
        game, records.Notes(options=chosen)
    )


def sample(seed, kind, path, folder, key):
    save, saved = (path / "games" / f"{key}.json").read_text("utf-8"), folder.open(key)
    views = [shown(saved)]
    while saved.can_undo and len(views) <= UNDONE:
        saved.undo()
        views.append(shown(saved))
    return {"seed": seed, "kind": kind, "save": save, "shown": views}


def random_sample(seed, path):
    random = Random(f"{FORMAT}/{seed}")
    kinds = ["tracked", "tracked", "tracked", "outpost"] + ["light", *["light with money"] * 3] * (FORMAT > 1)
    kind = kinds[seed % len(kinds)]
    game = opening(kind, seed, random)
    folder, saved = create(path, game, options(game, kind, seed, random))
    with suppress(AssertionError, ValueError, IndexError):  # A correction can leave random players no move.
        play(saved, kind, random)
    for _ in range(random.choice((0, 0, 0, 2))):
        saved.undo()
    return sample(seed, kind, path, folder, saved.key)


def known_samples(path):
    for name, text in KNOWN.items():
        if not (record := records.read_record(text.replace(" / ", "\n"))).refusal:
            folder, saved = create(path, record.game, Options())
            yield sample(name, "known", path, folder, saved.key)


def main(out, count, first="0"):
    with lzma.open(out, "wt", encoding="utf-8") as file, TemporaryDirectory() as path:
        seeds = range(int(first), int(first) + int(count))
        for each in chain(known_samples(Path(path)), (random_sample(seed, Path(path)) for seed in seeds)):
            print(json.dumps(each), file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
