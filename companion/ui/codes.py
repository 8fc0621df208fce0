"""QR codes, as blocks."""

from functools import lru_cache

import segno

from companion.ui.kit.blocks import Code

QUIET_ZONE = 3


@lru_cache(maxsize=8)
def _modules(address: str) -> tuple[tuple[int, ...], ...]:
    return tuple(map(tuple, segno.make(address, error="L", micro=False).matrix_iter(border=QUIET_ZONE)))


def code_for(address: str, says: str) -> Code:
    return Code(_modules(address), says)
