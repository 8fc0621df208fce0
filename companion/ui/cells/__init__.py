"""The parts of the Catch up screen: a cell for each thing on the table, and its editor."""
