"""Computer players. They see the position, which holds no deck order, and no secret money."""

from companion.advice.bots.easy import Choice, EasyPlayer
from companion.advice.bots.good import GoodPlayer

BOTS: dict[str, type[EasyPlayer]] = {"easy": EasyPlayer, "good": GoodPlayer}

__all__ = ["BOTS", "Choice"]
