"""`python -m tests.support.catalogues` brings the .po files up to date with the source, and compiles them.

Messages are found in the syntax tree, since Babel's extractor misses calls inside f-strings on Python 3.11.
"""

import ast
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import companion
from companion.words.language import DOMAIN, LOCALE

SOURCE = Path(companion.__file__).parent
TRANSLATED = sorted(file.parents[1].name for file in LOCALE.glob("*/LC_MESSAGES/*.po"))


def calls(*names):
    """The name and the leading literal arguments of each call to one of these functions."""
    for file in sorted(SOURCE.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2]
            if name in names and isinstance(call.args[0], ast.Constant):
                yield name, [argument.value for argument in call.args if isinstance(argument, ast.Constant)]


def messages():
    return list(dict.fromkeys(tuple(texts[:2]) if name == "tn" else texts[0] for name, texts in calls("t", "tn", "N_")))


def catalogue_file(language, suffix):
    return LOCALE / language / "LC_MESSAGES" / f"{DOMAIN}.{suffix}"


def update():
    template = Catalog()
    for message in messages():
        template.add(message)
    for language in TRANSLATED:
        with catalogue_file(language, "po").open("rb") as file:
            catalogue = read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        for message in catalogue:
            message.flags.clear()
        with catalogue_file(language, "po").open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True)
        with catalogue_file(language, "mo").open("wb") as file:
            write_mo(file, catalogue)


if __name__ == "__main__":
    update()
