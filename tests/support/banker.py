"""A banker who does only what the screen marks as to do, and does it each time that it is asked."""

from collections import Counter
from operator import eq, is_

from companion.engine.facts import Do

PROMPTS = {"Pay out and refill": (Do.EARN, Do.REFILL), "Pay for the plant": (Do.BUY_PLANT,)}


def pieces(position):
    """Counts each player's money and plants, and the tokens on each track."""
    found = Counter({("money", name): position.players[name].money for name in position.order})
    found.update((name, plant) for name in position.order for plant in position.players[name].plants)
    found.update({(market, fuel): count for market, heap in position.fuel.items() for fuel, count in heap.named()})
    return found


class Banker:
    def __init__(self, position):
        self.pieces, self.first_market = pieces(position), next(iter(position.fuel), None)
        self._done, self._up = [], []

    def _effect(self, job):
        facts, effect = job.facts, Counter()
        market = facts.get("market", self.first_market)
        if job.kind.sign:
            effect["money", facts["player"]] = job.kind.sign * facts["amount"]
        if job.kind in (Do.BUY_PLANT, Do.SCRAP):
            effect[facts["player"], facts["plant"]] = 1 if job.kind is Do.BUY_PLANT else -1
        elif job.kind is Do.REFILL:
            effect[market, facts["kind"]] = facts["count"]
        elif job.kind.name in ("BUY_FUEL", "TRUST_FUEL"):
            # What the market lacks comes from the board's store.
            effect.update({(market, fuel): -min(n, self.pieces[market, fuel]) for fuel, n in facts["fuel"].named()})
        return effect

    def do(self, jobs):
        for job in jobs:
            if job.kind.name == "TAKE_BACK":
                self._take_back(job.facts["chores"])
            else:
                self._done.append((job, effect := self._effect(job)))
                self.pieces.update(effect)

    def _take_back(self, jobs):
        for job in reversed(jobs):
            at = max(at for at, (done, _) in enumerate(self._done) if done == job)
            self.pieces.subtract(self._done.pop(at)[1])

    def look(self, sheet):
        """A chore that stays in the list is not asked for anew, unless the band asks for it."""
        jobs, prompt = sheet.jobs(), sheet.prompt()
        prompted = [kind for text, kinds in PROMPTS.items() if text in prompt for kind in kinds]
        # A take-back is made anew for each look, and so is the whole list when the end shows all secret money.
        seen, asked = list(self._up), []
        for job in jobs:
            same = is_ if sheet.position.due and job.kind.name != "TAKE_BACK" else eq
            at = next((at for at, each in enumerate(seen) if same(job, each)), None)
            if at is None or job.kind in prompted:
                asked.append(job)
            if at is not None:
                del seen[at]
        self.do(asked)
        self._up = jobs

    def looked(self, sheet):
        """A reload shows the list that was up before it."""
        assert sheet.jobs() == self._up
        self._up = sheet.jobs()
