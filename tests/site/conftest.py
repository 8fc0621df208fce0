import shutil

import pytest
from filelock import FileLock

from companion.site.building import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once for all workers."""
    if not shutil.which("npm"):
        pytest.skip("building the site needs Node.js with npm")
    root = tmp_path_factory.getbasetemp()
    folder = (root if worker_id == "master" else root.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build_site(folder)
    return folder
