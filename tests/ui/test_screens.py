"""The routes between the packages of screens."""

import runpy
from pathlib import Path

import pytest

from companion.ui import screens


def test_every_route_leads_to_the_screen_that_mypy_has_checked():
    checked = runpy.run_path(str(Path(screens.__file__).with_suffix(".pyi")))
    routes = {name: screen for name, screen in checked.items() if name != "import_all" and not name.startswith("_")}
    assert "Home" in routes and {name: getattr(screens, name) for name in routes} == routes


def test_a_route_that_is_not_listed_is_named():
    with pytest.raises(AttributeError, match="lists no Nowhere"):
        screens.Nowhere()
