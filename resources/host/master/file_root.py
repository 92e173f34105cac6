"""Prints an environment and one of its folders that the master serves as it is. Runs on Salt's Python (3.6 or later)."""

import sys

import salt.config  # type: ignore[import]

options = salt.config.master_config(sys.argv[1])
if "roots" in options["fileserver_backend"]:
    for environment in sorted(options["file_roots"], key=lambda name: str(name) != "base"):
        folders = [folder for folder in options["file_roots"][environment] if "__env__" not in folder]
        if folders:
            print("base" if environment == "__env__" else environment, folders[0])
            break
