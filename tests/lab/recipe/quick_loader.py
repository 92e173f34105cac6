"""Appended to Salt's loader in the lab, which then does the same work in less time.

For each job, Salt lists its plugins and copies its settings dozens of times.
"""

from typing import Any


def copy_plain_values_directly() -> None:
    import copy

    plain = {str, int, bool, float, bytes, type(None)}

    def copy_dict(source: Any, memo: Any) -> Any:
        result = memo[id(source)] = source.copy()
        for key, value in source.items():
            if type(value) not in plain:
                result[key] = copy.deepcopy(value, memo)
        return result

    def copy_list(source: Any, memo: Any) -> Any:
        result = memo[id(source)] = source.copy()
        result[:] = [value if type(value) in plain else copy.deepcopy(value, memo) for value in source]
        return result

    vars(copy)["_deepcopy_dispatch"].update({dict: copy_dict, list: copy_list})


def remember_listings(loader: Any) -> None:
    """A process lists the same folders again only if one of them has changed."""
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
