"""Encrypts a command so that one minion alone can read it. Runs on Salt's Python (3.6 or later).

Usage: seal.py close KEY_FOLDER IDS...   on a master, with the command on standard input; prints "ID<TAB>SEALED"
       seal.py open PRIVATE_KEY SEALED   on the minion; prints the command

Every minion of a master can read what it publishes, and a command may hold a secret.
"""

import base64
import os
import sys
import urllib.parse
from typing import Any, List

from cryptography.hazmat.backends import default_backend  # type: ignore[import]
from cryptography.hazmat.primitives import hashes, serialization  # type: ignore[import]
from cryptography.hazmat.primitives.asymmetric import padding  # type: ignore[import]

PADDING = padding.OAEP(padding.MGF1(hashes.SHA256()), hashes.SHA256(), None)
# The number of bytes that the padding uses in each block.
PADDING_BYTES = 66


def pieces(whole: bytes, size: int) -> List[bytes]:
    return [whole[start:start + size] for start in range(0, len(whole), size)]


def close(folder: str, *lists: str) -> None:
    command = sys.stdin.buffer.read()
    for minion in map(urllib.parse.unquote, ",".join(lists).split(",")):
        try:
            with open(os.path.join(folder, minion), "rb") as stream:
                key: Any = serialization.load_pem_public_key(stream.read(), default_backend())
        except (OSError, ValueError):
            continue
        blocks = (key.encrypt(piece, PADDING) for piece in pieces(command, key.key_size // 8 - PADDING_BYTES))
        print("%s\t%s" % (minion, base64.b64encode(b"".join(blocks)).decode()))


def open_sealed(file: str, sealed: str) -> None:
    with open(file, "rb") as stream:
        key: Any = serialization.load_pem_private_key(stream.read(), None, default_backend())
    for block in pieces(base64.b64decode(sealed), key.key_size // 8):
        sys.stdout.buffer.write(key.decrypt(block, PADDING))


if __name__ == "__main__":
    if sys.argv[1] == "close":
        close(*sys.argv[2:])
    else:
        open_sealed(*sys.argv[2:])
