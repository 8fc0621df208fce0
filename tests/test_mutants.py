"""The mutation benchmark changes code, and leaves wording and annotations alone."""

from benchmarks.mutants.operators import mutants_of

SOURCE = '''
def pay(table, amount: int | None) -> None:
    """Takes 1 Elektro."""
    text = "Ü 2"
    if amount > 0 and table:
        table.tell(text)
'''.encode()


def test_each_mutant_changes_one_thing():
    lines = SOURCE.decode().splitlines()
    changed = [set(each.applied(SOURCE).decode().splitlines()) - set(lines) for each in mutants_of("pay.py", SOURCE)]
    assert sorted(line.strip() for (line,) in changed) == [
        "if (amount > 0 or table):",
        "if (amount >= 0) and table:",
        "if (not (amount > 0 and table)):",
        "if amount > 1 and table:",
        "pass",
    ]
