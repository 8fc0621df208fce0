"""A player's money as a number that knows whose it is, so that it can be hidden wherever it turns up."""

from typing import Self


class Balance(int):
    """Adding to it or taking from it gives another balance, since the result tells just as much."""

    owner: str

    @classmethod
    def of(cls, owner: str, amount: int) -> Self:
        balance = cls(amount)
        balance.owner = owner
        return balance

    def _same_owner(self, result: int) -> int:
        return result if result is NotImplemented else Balance.of(self.owner, result)

    def __add__(self, other: int) -> int:
        return self._same_owner(int.__add__(self, other))

    def __sub__(self, other: int) -> int:
        return self._same_owner(int.__sub__(self, other))

    def __rsub__(self, other: int) -> int:
        return self._same_owner(int.__rsub__(self, other))

    __radd__ = __add__
