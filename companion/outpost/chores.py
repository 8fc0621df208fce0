"""The chores that only Outpost has."""

from companion.components.text import N_
from companion.engine.facts import ChoreKind


class OutpostDo:
    ERECT = ChoreKind("building", N_("{player} pays {amount} and builds: {pieces}"), sign=-1)
    ARRANGE = ChoreKind("tableau", N_("{player} puts these cards on the tableau: {cards}"))
    HIRE = ChoreKind("labour", N_("{player} pays {amount} and hires {count}"), sign=-1)
    SHELTER = ChoreKind(
        "labour", N_("{player} pays {amount} and moves {count} from the labour market into shelters"), sign=-1
    )
    DISMISS = ChoreKind("labour", N_("{player} returns {count} to the labour market"))
    MARKERS = ChoreKind("markers", N_("Put a discount marker on each of {cards}"))
    REMIND = ChoreKind("technology", N_("{player}, remember card {card}: {text}"))
