"""Asks salt-api for its front page. Runs on Salt's Python (3.6 or later).

Each line of standard input has an address as the kernel lists it, and a port. It prints a sign for each port, whose
count is the HTTP status, or 0 for no answer.
"""

import http.client
import ipaddress
import ssl
import sys


def address_of(listed: str) -> str:
    """The kernel writes each four bytes in the processor's order."""
    words = (int(listed[start:start + 8], 16).to_bytes(4, sys.byteorder) for start in range(0, len(listed), 8))
    address = ipaddress.ip_address(b"".join(words))
    return str(address + 1 if address.version == 6 else "127.0.0.1") if address.is_unspecified else str(address)


def status_at(address: str, port: int) -> int:
    # Nothing secret is sent, and the certificate is for a name that is not known here.
    context = ssl.create_default_context()
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    for connection in (http.client.HTTPSConnection(address, port, timeout=3, context=context),
                       http.client.HTTPConnection(address, port, timeout=5)):
        try:
            connection.request("GET", "/")
            return connection.getresponse().status
        except (OSError, http.client.HTTPException):
            continue
        finally:
            connection.close()
    return 0


if __name__ == "__main__":
    for listed_address, listed_port in map(str.split, sys.stdin):
        print("api\t%s\tasked\t%d" % (listed_port, status_at(address_of(listed_address), int(listed_port))))
