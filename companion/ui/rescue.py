"""The warning that stays on every screen while something could not be stored."""

from functools import partial

from companion.ui.files import back_up
from companion.ui.kit.blocks import Note
from companion.ui.kit.keys import Key
from companion.ui.shell import Shell
from companion.words.language import t


def storage_warning(shell: Shell) -> Note | None:
    if not (cause := shell.folder.trouble()):
        return None
    keys = [Key("rescue", t("Back up now"), partial(back_up, shell), icon="download")] if shell.keeps_score else []
    return Note(t("Not saved: {cause}. Play on: the app keeps trying.", cause=cause), "bad", keys=keys)
