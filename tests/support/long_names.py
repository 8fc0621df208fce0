"""Games whose players have the longest names that are allowed."""

import re

from companion.record.records import read_record, write_record
from tests.support.games import NAMES

LONG_NAMES = (
    "Maximiliane Wilhelmine von Hohenzollern",
    "Maximiliane Wilhelmine von Wittelsbach",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "欧阳锋与东方不败和令狐冲的朋友们",
    "Bartholomäus-Émile O’Shaughnessy",
    "Zoë Papadopoulos-Featherstonehaugh",
)


def with_long_names(game):
    names = dict(zip(NAMES, LONG_NAMES, strict=True))
    record = read_record(re.sub(rf"\b({'|'.join(NAMES)})\b", lambda name: names[name[0]], write_record(game)))
    assert not record.refusal and len(record.game.moves) == len(game.moves), record.refusal
    return record.game
