"""What a game's screen says while the game is not that of its own table, or its phone has no part in it."""

from dataclasses import replace
from functools import partial

from companion.scorekeeper.keeper import Scorekeeper
from companion.ui.kit.blocks import Note
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.ui.titles import game_name, table_name
from companion.words.language import t


def place_key(app: Shell) -> Key:
    return Key("place", t("Choose a table for this game"), app.ask_for_table, icon="users")


def whereabouts(app: Shell, keeper: Scorekeeper) -> Note | None:
    if keeper.seat.role == "onlooker":
        return Note(t("{player} is not in this game, so this phone only watches.", player=app.seat.player))
    view, own = keeper.view(), app.sitting.table
    is_played = view.keeps_score and view.options.counts and view.position.phase != "over" and not keeper.is_deleted
    if not is_played or own is None or own.game == keeper.key or app.sitting.owed:
        return None
    back = Key("own-table", t("Back to {table}", table=table_name(own)), partial(app.go_to_table, own.key))
    if holder := app.folder.room.playing(keeper.key):
        text = t("This is the game of {table}. A move here takes this screen there.", table=table_name(holder))
        return Note(text, "accent", keys=[back])
    if app.sitting.was_put_aside(keeper.key) and (cover := app.folder.room.cover(own.game)):
        follow = replace(back, label=t("Go to that game"))
        stay = Key("stay", t("We still play this one"), partial(app.place_game, at_new_table=True))
        text = t("Another screen has taken this table and its phones to another game: {game}", game=game_name(cover))
        return Note(text, "accent", keys=[follow, stay])
    return Note(t("This is not the game of {table}.", table=table_name(own)), "accent", keys=[back, place_key(app)])
