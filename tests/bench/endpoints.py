"""Many SSH endpoints on loopback, all served by one lab minion so that the probe has a real host to read."""

import os
import resource
import socket
import subprocess
import threading
import time
from pathlib import Path
from queue import SimpleQueue

LAB = Path(__file__).resolve().parents[1] / "lab" / "lab"
PORT = 2223
SSHD_ADDRESSES = 16


def lab(*words: str, text: str = "") -> str:
    command = [str(LAB), "--fleet", f"bench{os.getpid()}", *words]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def addresses(count: int, network: int = 78) -> list[str]:
    return [f"127.{network}.{number // 250}.{number % 250 + 1}" for number in range(count)]


def serve(count: int, options: str = "") -> None:
    """Has sshd listen on that many addresses, with its default key exchanges. No more, since a probe sees every process."""
    common = f"sshd -f /dev/null -p {PORT} -h /etc/ssh/ssh_host_ed25519_key -o UsePAM=no -o MaxStartups=200 -o PidFile=none {options}"
    hosts = addresses(count)
    lines = [
        f"/usr/sbin/{common} " + " ".join(f"-o ListenAddress={address}" for address in hosts[first : first + SSHD_ADDRESSES])
        for first in range(0, count, SSHD_ADDRESSES)
    ]
    lab("ssh", "minion1", "cat >/run/endpoints; systemctl stop endpoints 2>/dev/null;"
        " systemd-run -q -u endpoints -p RemainAfterExit=yes -p Type=oneshot -p TasksMax=infinity sh /run/endpoints", text="\n".join(lines))


def host_key(host: str) -> str:
    return " ".join(lab("ssh", host, "cat /etc/ssh/ssh_host_ed25519_key.pub").split()[:2])


def silent(count: int) -> list[socket.socket]:
    """Endpoints that take a connection and never say a word, for as long as the sockets are kept."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    return [socket.create_server((address, PORT)) for address in addresses(count, 79)]


def delaying_relay(target: tuple[str, int], round_trip: float) -> int:
    """Carries connections to the target as if it were far away, and gives the port that it listens on."""

    def read(source: socket.socket, queue: SimpleQueue[tuple[float, bytes]]) -> None:
        data = b"."
        while data:
            try:
                data = source.recv(1 << 18)
            except OSError:
                data = b""
            queue.put((time.monotonic() + round_trip / 2, data))

    def write(sink: socket.socket, queue: SimpleQueue[tuple[float, bytes]]) -> None:
        while True:
            due, data = queue.get()
            time.sleep(max(0, due - time.monotonic()))
            try:
                if not data:
                    return sink.shutdown(socket.SHUT_WR)
                sink.sendall(data)
            except OSError:
                return None

    def accept() -> None:
        while True:
            ends = (server.accept()[0], socket.create_connection(target))
            for source, sink in (ends, ends[::-1]):
                source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                queue: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
                threading.Thread(target=read, args=(source, queue), daemon=True).start()
                threading.Thread(target=write, args=(sink, queue), daemon=True).start()

    server = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=accept, daemon=True).start()
    return int(server.getsockname()[1])
