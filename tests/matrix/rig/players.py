"""People on matrix-nio, a client that shares no code with the bot's.

Each line of standard input is a JSON call of a method of `Players`, and is answered by one line.
"""

import asyncio
import json
import logging
import sys
import tempfile
from collections import defaultdict

import aiohttp
import nio
from nio.crypto import decrypt_attachment

ADMIN = "admin"
WHOLE_TIMELINE = {"room": {"timeline": {"limit": 1000}}}


def checked(response):
    if isinstance(response, nio.ErrorResponse):
        raise TypeError(response)
    return response


class Players:
    def __init__(self, address, folder, http):
        self.address = address
        self.folder = folder
        self.http = http
        self.clients = {}
        self.unread = defaultdict(list)

    async def call(self, who, method, path, body):
        """Any request, as a player or as the server's administrator."""
        if who not in self.clients:
            client = nio.AsyncClient(self.address, ADMIN)
            checked(await client.login(ADMIN))
            self.clients[who] = client
        headers = {"Authorization": f"Bearer {self.clients[who].access_token}"}
        request = self.http.request(
            method, self.address + path, json=body, headers=headers
        )
        async with request as response:
            answer = await response.json()
            assert response.ok, answer
            return answer

    async def log_in(self, who, password):
        config = nio.AsyncClientConfig(encryption_enabled=True)
        client = nio.AsyncClient(
            self.address, who, store_path=self.folder, config=config
        )
        checked(await client.login(password))
        checked(await client.keys_upload())
        self.clients[who] = client

    async def sync(self, who, timeout):
        client = self.clients[who]
        response = checked(await client.sync(timeout, WHOLE_TIMELINE))
        for room, news in response.rooms.join.items():
            self.unread[who, room] += [event.source for event in news.timeline.events]
        if client.should_query_keys:
            checked(await client.keys_query())
        return client

    async def read(self, who, room):
        """The room's new events, decrypted."""
        await self.sync(who, 0 if self.unread[who, room] else 500)
        return self.unread.pop((who, room), [])

    async def send(self, who, room, kind, content, is_encrypted):
        client = await self.sync(who, 0) if is_encrypted else self.clients[who]
        if not is_encrypted and room not in client.rooms:
            await self.sync(who, 0)
        sent = await client.room_send(
            room, kind, content, ignore_unverified_devices=True
        )
        return checked(sent).event_id

    async def download(self, who, content):
        """The bytes of a message's picture or file, decrypted."""
        file = content.get("file")
        url = file["url"] if file else content["url"]
        data = checked(await self.clients[who].download(url)).body
        if file:
            data = decrypt_attachment(
                data, file["key"]["k"], file["hashes"]["sha256"], file["iv"]
            )
        return list(data)


async def main(address, folder):
    async with aiohttp.ClientSession() as http:
        players = Players(address, folder, http)
        try:
            while line := await asyncio.to_thread(sys.stdin.readline):
                method, *arguments = json.loads(line)
                print(
                    json.dumps(await getattr(players, method)(*arguments)), flush=True
                )
        finally:
            for client in players.clients.values():
                await client.close()


if __name__ == "__main__":
    logging.getLogger("nio").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(sys.argv[1], temporary))
