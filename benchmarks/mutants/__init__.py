"""How many small faults in the rules the README's tests catch: `python -m benchmarks.mutants --help`."""
