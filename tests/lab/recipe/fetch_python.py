"""Usage: fetch_python.py VERSION FOLDER CACHE. Installs conda-forge's build of that Python into the folder."""

import asyncio
import os
import sys

import rattler  # type: ignore[import]


async def fetch(version: str, folder: str, cache: str) -> None:
    packages = await rattler.solve(["conda-forge"], [f"python={version}"], gateway=rattler.Gateway(cache_dir=cache),
                                   virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(packages, target_prefix=folder, cache_dir=cache, show_progress=False)


if __name__ == "__main__":
    asyncio.run(fetch(*sys.argv[1:]))
    # The library's threads can abort a Python that is tidying up.
    os._exit(0)
