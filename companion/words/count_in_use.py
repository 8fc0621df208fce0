"""Which of a game's rules depend on the number of players. It compares the rules for every count to find out."""

from collections.abc import Callable, Sequence

from companion.components.figures import PLAYER_COUNTS
from companion.engine.passage import Passage
from companion.engine.ruleset import Ruleset
from companion.words.language import t
from companion.words.reference import paragraphs, passages, whole_board


class CountInUse:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.count = rules, len(rules.setup.players)
        self._samples = {count: whole_board(rules, count) for count in PLAYER_COUNTS}
        held = {count: passages(sample) for count, sample in self._samples.items()}
        texts = {count: paragraphs(sample, held[count]) for count, sample in self._samples.items()}
        for_all = set.intersection(*map(set, texts.values()))
        own = zip(held[self.count], texts[self.count], strict=True)
        self._varying = {(passage.question, passage.text) for passage, text in own if text not in for_all}
        steps = [
            {
                (passage.question, text)
                for passage, text in zip(held[count], texts[count], strict=True)
                if passage.is_step
            }
            for count in PLAYER_COUNTS
        ]
        self._varying_steps = {question for question, _ in set.union(*steps) - set.intersection(*steps)}

    def varies(self, passage: Passage) -> bool:
        return (passage.question, passage.text) in self._varying

    def differs(self, look_up: Callable[[Ruleset], object]) -> bool:
        first, *others = map(look_up, self._samples.values())
        return any(other != first for other in others)

    def named(self, text: str) -> str:
        return t("With {count} players: {text}", count=self.count, text=text)

    def say(self, chosen: Sequence[Passage]) -> str:
        """Gives the passages as one paragraph, which names the count if it depends on it."""
        text = " ".join(paragraphs(self.rules, chosen))
        is_named = any("{players}" in passage.text for passage in chosen)
        # Steps that are given together also vary if another count has one more.
        varies = chosen[0].question in self._varying_steps if chosen[1:] else self.varies(chosen[0])
        return self.named(text) if varies and not is_named else text
