"""The figures printed on cards and boards: typed, loaded from `tables/` and validated."""
