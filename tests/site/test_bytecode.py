from importlib.machinery import SourcelessFileLoader
from types import ModuleType

from companion.site.bytecode import compile_sources

SOURCE = """
from functools import singledispatch

class Card:
    number: int

@singledispatch
def name(thing: object, *more: int) -> str:
    return "thing"

@name.register
def _(thing: Card) -> str:
    return "card"
"""


def test_the_apps_bytecode_keeps_only_the_annotations_that_are_read(tmp_path):
    (folder := tmp_path / "library" / "companion").mkdir(parents=True)
    (folder / "cards.py").write_text(SOURCE, "utf-8")
    compile_sources(tmp_path)
    SourcelessFileLoader("cards", str(folder / "cards.pyc")).exec_module(cards := ModuleType("cards"))
    assert cards.name.__annotations__ == {} and cards.Card.__annotations__ == {"number": int}
    assert (cards.name(cards.Card()), cards.name(1)) == ("card", "thing")
