import shutil

import pytest
from aiosmtpd.controller import Controller

from tests.operating.club import METRICS_TOKEN, Club, succeeds
from tests.server import Server
from tests.services import free_port


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos == ["nobody@example.org"]:
            return "550 No such mailbox"
        self.append(envelope)
        return "250 OK"


@pytest.fixture(scope="package")
def smtp():
    controller = Controller(Inbox(), hostname="127.0.0.1", port=free_port(), ready_timeout=30)
    controller.start()
    yield controller
    controller.stop()


@pytest.fixture(scope="package")
def club(tmp_path_factory, smtp):
    env = {
        "BOXCARS_URL": "http://club.example",
        "BOXCARS_METRICS_TOKEN": METRICS_TOKEN,
        "EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}",
        "EMAIL_FROM": "Tuesday Club <league@example.org>",
    }
    with Server(tmp_path_factory.mktemp("club"), **env) as server:
        yield Club(server)


@pytest.fixture(scope="package")
def _restored(tmp_path_factory, club):
    folder = tmp_path_factory.mktemp("restored")
    assert "Restored the league as it was at 20" in succeeds(folder, "restore", club.backup)
    return folder


@pytest.fixture
def folder(tmp_path, _restored):
    """A data folder of the test's own, into which the club's backup has been restored."""
    return shutil.copytree(_restored, tmp_path / "data")
