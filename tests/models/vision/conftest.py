import pytest

from tests.models.vision.invented import write_cards


@pytest.fixture(scope="session")
def card_list(tmp_path_factory):
    return write_cards(tmp_path_factory.mktemp("vision") / "cardlist.json")
