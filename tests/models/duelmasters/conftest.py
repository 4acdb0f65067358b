import json

import pytest

from tests.models.duelmasters.invented import ENGLISH, JAPANESE


@pytest.fixture(scope="session")
def cards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duelmasters")
    (folder / "data.json").write_text(json.dumps({"data": JAPANESE}))
    (folder / "english.json").write_text(json.dumps({"cards": ENGLISH}))
    return folder
