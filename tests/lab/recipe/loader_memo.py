"""Appended to Salt's loader in the lab.

Salt lists its plugins several times for each job, which is a quarter of what a fleet costs. Here a process lists the
same folders again only if one of them has changed.
"""

from typing import Any


def remember_listings(loader: Any) -> None:
    import os
    import time

    list_plugins = loader._refresh_file_mapping
    known: dict[str, Any] = {}

    def changed_at(folder: str) -> float:
        return os.stat(folder).st_ctime if os.path.isdir(folder) else 0

    def refresh(self: Any) -> None:
        folders = self.module_dirs
        times = [changed_at(folder) for folder in folders]
        key = repr((folders, times, sorted(self.disabled), self.static_modules, sorted(self.suffix_map)))
        if key in known:
            # With no folders it only settles which suffixes count.
            self.module_dirs = []
            list_plugins(self)
            self.module_dirs = folders
            self.file_mapping = known[key].copy()
            return
        list_plugins(self)
        if time.time() - max(times, default=0) > 2:
            known[key] = self.file_mapping.copy()

    loader._refresh_file_mapping = refresh
