"""Computer players. They read the position, which holds no deck order, and no rival's money if it is secret."""

from companion.advice.bots.easy import Choice, EasyPlayer
from companion.advice.bots.good import GoodPlayer

BOTS: dict[str, type[EasyPlayer]] = {"easy": EasyPlayer, "good": GoodPlayer}

__all__ = ["BOTS", "Choice"]
