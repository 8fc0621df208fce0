"""What each game shows and asks in its own way. The screens ask a presenter, and never which game it is."""
