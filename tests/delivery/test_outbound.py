from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from plumbing import outbound
from tests.services import Listener, certificate

PRIVATE = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 192.0.0.100"
PRIVATE += " 255.255.255.255 ::1 :: fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1"
PRIVATE += " 64:ff9b::a00:1 2002:a00:1::1"


@pytest.mark.parametrize("address", PRIVATE.split())
def test_an_address_that_is_not_public_is_barred_even_beside_one_that_is(address):
    with pytest.raises(outbound.Barred, match="no public address"):
        outbound.judge("https", ["8.8.8.8", address], [])


@pytest.mark.parametrize("address", ["8.8.8.8", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"])
def test_a_public_one_needs_https_unless_its_network_is_listed(address):
    outbound.judge("https", [address], [])
    outbound.judge("http", [address], ["0.0.0.0/0", "::/0"])
    with pytest.raises(outbound.Barred, match="https"):
        outbound.judge("http", [address], ["10.0.0.0/8"])


@pytest.mark.parametrize(
    "url", ["", "club", "file:///etc/passwd", "https://", "https://[", "https://a:99999/"]
)
def test_what_is_no_web_address_is_barred(url):
    with pytest.raises(outbound.Barred, match="no web address"):
        outbound.check(url)


def test_it_is_judged_again_when_it_is_called(listener, settings):
    outbound.check(listener.url)
    settings.BOXCARS_OUTBOUND_NETWORKS = []
    with pytest.raises(outbound.Barred):
        outbound.post(listener.url.replace("127.0.0.1", "localhost"), b"{}", {})
    assert listener.heard == []


def test_no_redirect_is_followed_and_retry_after_is_read_in_both_forms(listener):
    soon = format_datetime(datetime.now(UTC) + timedelta(minutes=10), usegmt=True)
    listener.answers = [
        (307, {"Location": "/elsewhere"}),
        (429, {"Retry-After": "7"}),
        (503, {"Retry-After": soon}),
    ]
    answers = [outbound.post(listener.url, b"{}", {}) for _ in range(3)]
    assert answers == [(307, 0), (429, 7), (503, pytest.approx(590, abs=10))]


def test_a_silent_receiver_is_given_up_on(listener, monkeypatch):
    monkeypatch.setattr(outbound, "SECONDS", 0.5)
    listener.going.clear()
    with pytest.raises(OSError, match="no answer"):
        outbound.post(listener.url, b"{}", {})


def test_a_certificate_is_held_to_the_name_and_not_the_address(tmp_path, settings, monkeypatch):
    settings.BOXCARS_OUTBOUND_NETWORKS = ["127.0.0.1/32", "::1/128"]
    context, authority = certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    monkeypatch.setattr(outbound, "_trusted", outbound._trusted.__wrapped__)
    with Listener(tls=context) as secure:
        assert outbound.post(f"https://localhost:{secure.server_port}/", b"{}", {}).status == 200
        with pytest.raises(OSError, match="certificate"):
            outbound.post(f"https://127.0.0.1:{secure.server_port}/", b"{}", {})
    assert [headers["Host"] for headers, _ in secure.heard] == [f"localhost:{secure.server_port}"]
