"""Computer players. They see the position, which holds no deck order, and no secret money."""

from companion.advice.bots.easy import EasyPlayer
from companion.advice.bots.expert import ExpertPlayer
from companion.advice.bots.good import GoodPlayer
from companion.advice.bots.reasons import Choice

BOTS: dict[str, type[EasyPlayer]] = {"easy": EasyPlayer, "good": GoodPlayer, "expert": ExpertPlayer}

__all__ = ["BOTS", "Choice", "EasyPlayer"]
