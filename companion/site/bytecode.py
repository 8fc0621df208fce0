"""Compiles the site's sources. It runs in Pyodide, since bytecode must be made by the Python that will run it."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

UNCHECKED_HASH = (1).to_bytes(4, "little")
"""The flags of PEP 552 for bytecode with no time of day in it, so that two builds of one commit are the same."""


def drop_signature_types(tree: ast.AST) -> None:
    """Takes the annotations off functions. Only `singledispatch` reads any, and Python 3.14 makes code for them all."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            continue
        if not any(isinstance(each, ast.Attribute) and each.attr == "register" for each in node.decorator_list):
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


def compile_sources(root: Path) -> None:
    """Writes each source's bytecode beside it, with no docstrings."""
    for file in sorted(root.rglob("*.py")):
        source, name = file.read_bytes(), file.relative_to(root).as_posix()
        tree = ast.parse(source, name)
        if name.startswith("library/companion/"):
            drop_signature_types(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
        file.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code))
