"""The cluster's channel layer, when its connections to a real Redis are cut."""

import asyncio
from contextlib import suppress

import pytest
import redis.asyncio
from redis import RedisError

from live.cluster_layer import ClusterChannelLayer
from tests.services import Redis


@pytest.fixture
def server(tmp_path):
    with Redis(tmp_path) as started:
        yield started


async def heard(layer, channel, group):
    """What is sent while the reader reconnects is lost, so this sends until something comes."""
    message = asyncio.ensure_future(layer.receive(channel))
    async with asyncio.timeout(20):
        while not message.done():
            await layer.group_send(group, {"group": group})
            await asyncio.wait([message], timeout=0.05)
    return message.result()["group"]


def test_joining_while_the_connection_is_reopened_breaks_nothing(server, caplog):
    async def run():
        layer, joined = ClusterChannelLayer(server.url), {}
        async with redis.asyncio.from_url(server.url) as admin:
            for cut in range(150):
                killing = asyncio.ensure_future(admin.client_kill_filter(_type="pubsub"))
                for number in range(5):
                    with suppress(RedisError):
                        group, channel = f"{cut}.{number}", await layer.new_channel()
                        await layer.group_add(group, channel)
                        joined[group] = channel
                await killing
        assert len(joined) > 30
        for group, channel in joined.items():
            assert await heard(layer, channel, group) == group

    asyncio.run(run())
    errors = [record.exc_info[1] for record in caplog.records if record.exc_info]
    assert [error for error in errors if not isinstance(error, RedisError)] == []


def test_sites_that_share_a_redis_do_not_hear_each_other(server):
    async def run():
        ours, theirs = (ClusterChannelLayer(server.url[:-1] + number) for number in "01")
        channel = await ours.new_channel()
        await ours.group_add("match", channel)
        assert await heard(ours, channel, "match") == "match"
        await theirs.group_send("match", {"site": "theirs"})
        await ours.group_send("match", {"site": "ours"})
        while "site" not in (message := await asyncio.wait_for(ours.receive(channel), 20)):
            pass
        return message

    assert asyncio.run(run()) == {"site": "ours"}
