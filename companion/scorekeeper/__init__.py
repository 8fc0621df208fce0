"""Who may enter what, and who may see what. Screens know a game only through here."""
