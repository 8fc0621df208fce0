"""The seats of a host ask their questions in threads."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from companion.words.word_index import phrases


def test_words_that_are_stemmed_at_once_keep_their_own_stems():
    stems = ["zor" + "".join(letters) + "k" for letters in product("bcfgm", repeat=4)]
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            found = list(
                threads.map(lambda part: phrases(" ".join(f"{stem}ings" for stem in stems[part::4])), range(4))
            )
    finally:
        sys.setswitchinterval(usual)
    assert found == [(tuple(stems[part::4]),) for part in range(4)]
