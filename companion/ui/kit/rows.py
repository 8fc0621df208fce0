"""A row of cells, which never changes. Most rows of a screen were on the last one too, so every step is remembered."""

from functools import lru_cache

from msgspec import Struct

from companion.ui.kit.text import cells

Cells = tuple[str, ...]


class Row(Struct, frozen=True, cache_hash=True, gc=False):
    """With no `papers`, it takes those of the row that it is written on."""

    letters: Cells
    inks: Cells
    papers: Cells


@lru_cache(maxsize=256)
def blank(width: int, paper: str) -> Row:
    return Row((" ",) * width, ("",) * width, (paper,) * width)


@lru_cache(maxsize=1024)
def lettered(text: str, ink: str) -> Row:
    letters = cells(text)
    pen, _, paper = ink.partition("on ")
    return Row(letters, (pen,) * len(letters), (paper,) * len(letters) if paper else ())


@lru_cache(maxsize=2048)
def written(row: Row, x: int, new: Row, left: int = 0, most: int | None = None) -> Row:
    """The row with `new` at column `x`, or with at `most` that many of its cells from `left` on."""
    count = len(new.letters) - left if most is None else min(most, len(new.letters) - left)
    start, end = max(0, x), min(len(row.letters), x + count)
    if start >= end:
        return row
    part = slice(left + start - x, left + end - x)
    before, letters, after = row.letters[:start], new.letters[part], row.letters[end:]
    # A wide character that loses either half becomes blank.
    if before and not row.letters[start]:
        before = (*before[:-1], " ")
    if after and not after[0]:
        after = (" ", *after[1:])
    if not letters[0]:
        letters = (" ", *letters[1:])
    if part.stop < len(new.letters) and not new.letters[part.stop]:
        letters = (*letters[:-1], " ")
    papers = row.papers[:start] + new.papers[part] + row.papers[end:] if new.papers else row.papers
    return Row(before + letters + after, row.inks[:start] + new.inks[part] + row.inks[end:], papers)


@lru_cache(maxsize=1024)
def words_of(row: Row, start: int, end: int) -> str:
    cells = zip(row.letters[start:end], row.inks[start:end], strict=True)
    return " ".join("".join(" " if "line" in ink else letter for letter, ink in cells).split())
