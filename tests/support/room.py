"""Tables and seats, laid out without the screens that would do it."""


def table_of(folder, game, screen=""):
    """Gives the key of the table that plays this game, which is a new one if none does. A `screen` goes to it."""
    table = folder.room.playing(game)
    return table.key if table and not screen else folder.room.seat("", screen, game, takes_game=True)


def seat_link(folder, origin, game, player, *, renew=False):
    return f"{origin}/{folder.seat_links.secret(table_of(folder, game), game, player, renew=renew)}/"
