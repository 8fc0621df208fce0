"""One module for each rule by which editions, boards and variants differ, and their assembly into a ruleset."""
