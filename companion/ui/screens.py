"""The screens that other packages lead to. Each is imported at its first use, which keeps the start quick.

`screens.pyi` is their only list. mypy checks every route against it, and this module looks each name up in it.
"""

import ast
from functools import cache
from importlib import import_module
from pathlib import Path


@cache
def _modules() -> dict[str, str]:
    """Gives the module of each name that `screens.pyi` imports."""
    stub = ast.parse(Path(__file__).with_suffix(".pyi").read_bytes())
    return {name.name: line.module for line in stub.body if isinstance(line, ast.ImportFrom) for name in line.names}


def import_all() -> None:
    for name in _modules():
        __getattr__(name)


def __getattr__(name: str) -> object:
    if name not in _modules():
        raise AttributeError(f"screens.pyi lists no {name}")
    return getattr(import_module(_modules()[name]), name)
