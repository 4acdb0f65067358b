import pytest
import yaml


@pytest.fixture
def revised(saved):
    """Saves a revision file with these keys, and gives its path. Its rules need no `says`."""

    def revised(game="mtg", file="house.yaml", **keys):
        rules = {key: [{"says": "Invented."} | rule for rule in keys[key]] for key in {"add", "replace"} & keys.keys()}
        return str(saved(yaml.safe_dump({"game": game, **keys, **rules}), file))

    return revised
