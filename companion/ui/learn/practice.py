"""A practice game in one tap: you against two computer players, with the app dealing."""

from companion.advice.practice import sample_setup
from companion.engine.setup import COLOURS
from companion.record.options import Level, Options
from companion.record.records import Notes
from companion.rules.assemble import start
from companion.ui.drafts import computer_name
from companion.ui.shell import Shell
from companion.words import nouns
from companion.words.language import t


def start_practice(app: Shell) -> None:
    you, easy, good = nouns.noun(COLOURS[0]), *map(computer_name, COLOURS[1:3])
    bots: dict[str, Level] = {easy: "easy", good: "good"}
    options = Options(advice="warnings", coach=True, bots=bots, seed=app.dice.getrandbits(32), practice=True)
    app.play(
        app.folder.create(start(sample_setup(players=(you, easy, good))), Notes(t("Practice game"), options=options))
    )
    app.say(t("You are {player}. The computer plays the others, and the app deals.", player=you))
