"""Runs Synapse on loopback, prints its address, and stops it when standard input closes.

Every limit is lifted but the one on messages, which keeps its default.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

NO_LIMIT = {"per_second": 10_000, "burst_count": 10_000}
ADMIN = "admin"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def configuration(folder, port):
    def lifted(*names):
        return dict.fromkeys(names, NO_LIMIT)

    listener = {
        "port": port,
        "bind_addresses": ["127.0.0.1"],
        "type": "http",
        "resources": [{"names": ["client"]}],
    }
    return {
        "server_name": "localhost",
        "listeners": [listener],
        "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
        "media_store_path": str(folder / "media"),
        "signing_key_path": str(folder / "signing.key"),
        "log_config": str(folder / "log.json"),
        "macaroon_secret_key": "for tests",
        "registration_shared_secret": "for tests",
        "report_stats": False,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "bcrypt_rounds": 4,
        "refreshable_access_token_lifetime": "1s",
        "filter_timeline_limit": -1,
        "presence": {"enabled": False},
        "rc_login": lifted("address", "account", "failed_attempts"),
        "rc_joins": lifted("local", "remote"),
        "rc_invites": lifted("per_room", "per_user", "per_issuer"),
        **lifted("rc_registration", "rc_room_creation", "rc_joins_per_room"),
    }


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_up(synapse, address):
    while synapse.poll() is None:
        try:
            DIRECT.open(f"{address}/health", timeout=5).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    sys.exit("Synapse stopped before it answered")


def serve(folder):
    port = free_port()
    address = f"http://127.0.0.1:{port}"
    config = folder / "homeserver.yaml"
    config.write_text(json.dumps(configuration(folder, port)))
    (folder / "log.json").write_text(
        json.dumps({"version": 1, "root": {"level": "CRITICAL"}})
    )
    (folder / "signing.key").write_text(f"ed25519 a_test {'A' * 43}\n")
    command = [sys.executable, "-m", "synapse.app.homeserver", "-c", config]
    synapse = subprocess.Popen(command, cwd=folder, stdout=sys.stderr)
    try:
        wait_until_up(synapse, address)
        register = [
            sys.executable,
            "-m",
            "synapse._scripts.register_new_matrix_user",
            "--admin",
        ]
        register += [
            "-u",
            ADMIN,
            "-p",
            ADMIN,
            "-c",
            config,
            address,
        ]
        subprocess.run(register, check=True, stdout=subprocess.DEVNULL)
        print(address, flush=True)
        sys.stdin.read()
    finally:
        synapse.kill()
        synapse.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        serve(Path(temporary))
