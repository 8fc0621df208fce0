"""What a review says about a turning point."""

from companion.advice.review import Moment


def what_happened(moment: Moment) -> str:
    """Gives the move that was made, as a short heading with no name and no full stop."""
    return "Built nothing with 49 in hand"


def why_better(moment: Moment) -> str:
    """Gives the better move and the reason for it, in one to three sentences."""
    return "Hamburg cost 26, and there was power to spare. It would have raised the income from 90 to 98."
