import pytest

from tests.services import Listener


@pytest.fixture
def listener(settings):
    settings.BOXCARS_OUTBOUND_NETWORKS = ["127.0.0.1/32"]
    with Listener() as listening:
        yield listening
