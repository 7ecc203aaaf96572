"""The REST API, as the benchmark's admin or as a player."""

from typing import Any

import httpx


class Api:
    def __init__(self, port: int, token: str) -> None:
        url = f"http://127.0.0.1:{port}/api/v1/"
        self.client, self.token = (
            httpx.AsyncClient(base_url=url, trust_env=False, timeout=300),
            token,
        )

    async def __call__(self, method: str, path: str, token: str = "", **how: Any) -> Any:
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return (await self.client.request(method, path, headers=headers, **how)).raise_for_status().json()

    async def correct(self, event: int, slot: int) -> dict[str, Any]:
        """Ask to give a final to its loser. Returns the ruling, with what confirms it."""
        final = (await self("GET", f"events/{event}/bracket/"))["rounds"][-1][0]
        [loser] = set(final["players"]) - {final["winner"]}
        ruling = {"type": "result", "slot": slot, "player": loser, "why": "The wrong way round"}
        headers = {"Authorization": f"Bearer {self.token}"}
        question = await self.client.post(f"events/{event}/rulings/", json=ruling, headers=headers)
        return ruling | {"confirm": question.json()["error"]["confirm"]}

    async def download(self, path: str) -> None:
        async with self.client.stream("GET", path) as response:
            async for _ in response.raise_for_status().aiter_raw():
                pass

    async def resign(self, slot: dict[str, Any], tokens: dict[str, str]) -> None:
        action = {"id": "goodbye", "type": "resign-match"}
        await self("POST", f"matches/{slot['match']}/actions/", tokens[slot["players"][1]], json=action)
