"""Each game reaches the positions that a separate implementation found, and refuses the moves that it refused."""

from itertools import groupby

import pytest

from companion import IllegalMove, Match, RecordError
from tests.games.known import FOLDER, GAMES, described, lines_of

SETUPS = (FOLDER / "setups.txt").read_text("utf-8").strip().split("\n\n")


def check_refused(match, comment):
    rule, entry = comment.removeprefix("#! ").split(": ", 1)
    with pytest.raises(IllegalMove) as refused:
        match.play(entry)
    assert (entry, refused.value.rule) == (entry, rule)
    assert "{" not in str(refused.value)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game(name):
    lines = lines_of(name)
    match = Match.from_record("\n".join(lines[: lines.index("")]))
    for mark, group in groupby(filter(None, lines[lines.index("") :]), lambda line: line[:2]):
        if mark == "#=":
            assert described(match.state()) == [line.removeprefix("#= ") for line in group]
            continue
        for line in group:
            if mark == "#!":
                check_refused(match, line)
            else:
                match = match.play(line)
    assert match.state()["winners"]


@pytest.mark.parametrize("case", SETUPS, ids=range(len(SETUPS)))
def test_a_wrong_setup_is_refused_at_its_last_header(case):
    *headers, comment = case.splitlines()
    with pytest.raises(RecordError) as refused:
        Match.from_record("\n".join(headers))
    assert (refused.value.rule, refused.value.line) == (comment.removeprefix("#! "), len(headers))
