"""The table's own components."""
