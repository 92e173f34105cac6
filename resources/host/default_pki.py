"""Prints the folder in which the installed Salt keeps the keys of a "master" or "minion" unless told otherwise."""

import sys

import salt.config  # type: ignore[import]

print(getattr(salt.config, f"DEFAULT_{sys.argv[1].upper()}_OPTS")["pki_dir"])
