"""The number of players that a question is about, in English, German or Chinese."""

import re
from unicodedata import normalize

from companion.components.figures import PLAYER_COUNTS
from companion.record.vocabulary import NUMBERS
from companion.words.asked import IDLE

_COUNTS = {word: value for word, value in NUMBERS.items() if 2 <= value <= 12} | {
    "zweit": 2,
    "dritt": 3,
    "viert": 4,
    "fünft": 5,
    "fuenft": 5,
    "fuenf": 5,
    "sechst": 6,
    "siebt": 7,
    "双": 2,
    "俩": 2,
    "兩": 2,
    "仨": 3,
    "head to head": 2,
    "head-to-head": 2,
    "1v1": 2,
    "1 vs 1": 2,
}
_COUNT = rf"(?P<count>1[0-2]|[2-9]|{'|'.join(sorted(_COUNTS, key=len, reverse=True))})"
_ONLY = r"(?:(?:only|just|all|exactly|nur|genau) )?"
_WITH = rf"\b(?:playing )?(?:with|for|in an?|in the|at|on|bei|mit|für|fuer|im|in eine[mr]|in der) {_ONLY}"
_PEOPLE = r"(?:players?|people|persons?|handed|of us|p|pl|spielern?|personen|leuten?|mann)"
_GAME = r"(?:[ -]?(?:games?|spiel|partie|runde))?"
_VERBS = r"begins?|starts?|ends?|playing|beginnt|endet|spielen|spielt|\w*ge\w+t|entfernt"
_NO_NOUN = (
    rf"(?=\s*(?:$|[,.;:?!)]| (?:{_VERBS}|{'|'.join(IDLE['en'].split() + IDLE['de'].split())})\b(?<! of)(?<! von)))"
)
_NO_LABEL = "".join(f"(?<!{word} )" for word in ("step", "phase", "round", "plant", "stufe", "runde", "kraftwerk"))

_PLAINLY = (
    rf"{_WITH}{_COUNT}[ -]?{_PEOPLE}{_GAME}\b",
    rf"{_NO_LABEL}\b{_COUNT}[ -]?{_PEOPLE}[ -]?(?:games?|spiel|partie|runde)\b",
    rf"(?:{_WITH})?\b{_COUNT}er[ -]?(?:spiel|partie|runde)\b",
    rf"\bzu {_COUNT}(?<=t)\b",
    rf"\b(?:we are|we're|are we|wir sind|sind wir|there are|(?<=game )of|group of|table of) {_ONLY}{_COUNT}"
    rf"(?: {_PEOPLE}\b|{_NO_NOUN})",
    rf"\b(?:player count|players|spielerzahl)(?: of| is| ist|:| =) ?{_COUNT}\b",
    r"\b(?P<count>head[ -]to[ -]head|1v1|1 vs 1)\b",
    rf"(?<![第十\d]){_COUNT} ?[个個位名]?(?:人|玩家)(?:局|游戏|对局|玩|时(?!期))(?:的时候|的话|的|时(?!期))?",
)
"""These can only mean the size of the table."""
_LIKELY = (
    rf"\b(?:with|against|mit|gegen) {_ONLY}{_COUNT} (?P<others>friends|others|other players|opponents|freunden?|gegnern?|mitspielern?)\b",
    rf"{_NO_LABEL}\b{_COUNT}[ -]?{_PEOPLE}\b",
    rf"(?<![第十\d]){_COUNT} ?[个個位名]?(?:人|玩家)",
    rf"我们{_COUNT}个?",
)
_BARE = rf"\b(?:playing )?(?:with|for|bei|mit|für|fuer) {_ONLY}{_COUNT}{_NO_NOUN}"
"""As in "with two". It could be an amount, so it counts only if that many can play."""
_A_TIE = re.compile(r"\b(?:tie[ds]?|same|both|equal|share|gleich\w*|beide)\b|平局|平手|打平|相同|一样|同一")


def players_asked(question: str) -> tuple[int, str]:
    """Gives the player count that the question names, or 0, and the question without it. Two who tie are no such count."""
    text = " ".join(normalize("NFKC", question).casefold().replace("’", "'").split())
    for pattern in (*_PLAINLY, *(() if _A_TIE.search(text) else _LIKELY), _BARE):
        for found in re.finditer(pattern, text):
            count = _COUNTS.get(found["count"]) or int(found["count"])
            if pattern is not _BARE or count in PLAYER_COUNTS:
                return count + ("others" in found.groupdict()), f"{text[: found.start()]} {text[found.end() :]}"
    return 0, question
