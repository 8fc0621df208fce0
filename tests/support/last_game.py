"""Looking at what the app has stored."""


def last_game(folder):
    """Opens the game that was played last."""
    return folder.open(folder.games()[0])
