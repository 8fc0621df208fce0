"""Speed and strength, measured. Run `python -m benchmarks`."""
