"""A practice game in one tap: you against two computer players, with the app dealing."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from companion.advice.practice import sample_setup
from companion.engine.setup import COLOURS
from companion.saves.history import Options
from companion.variants.assemble import start
from companion.words import nouns
from companion.words.language import t

if TYPE_CHECKING:
    from companion.ui.app import Companion


def start_practice(app: Companion) -> None:
    you, easy, good = map(nouns.noun, COLOURS[:3])
    options = Options(advice="warnings", coach=True, bots={easy: "easy", good: "good"}, seed=secrets.randbits(32))
    app.play(app.folder.create(start(sample_setup(players=(you, easy, good))), t("Practice game"), options))
    app.say(t("You are {player}. The computer plays the others, and the app deals.", player=you))
