"""Prints the settings of a "minion" or "master" that Saltlift needs, as Salt's own loader gives them.

Usage: settings.py ROLE MAIN_FILE. Runs on Salt's Python (3.6 or later), and writes nothing.

Of schedules and reactors only names are printed, and of an error only its place: the rest can be secrets.
"""

import glob
import importlib
import os
import re
import sys
import traceback
from typing import Any, Callable, Dict, Iterator, List, Tuple

Options = Dict[str, Any]
Setting = Tuple[str, object]

COMMON = ["user", "pki_dir", "cachedir", "sock_dir", "log_file", "pidfile"]
WANTED = {
    "minion": ["id", "hash_id", "master", "master_port", "master_type", "file_client", "use_master_when_local",
               "startup_states", "retry_dns", "random_startup_delay", "process_count_max",
               "master_finger", "hash_type", "verify_master_pubkey_sign", "master_sign_key_name"],
    "master": ["interface", "syndic_master", "order_masters", "cluster_id", "cluster_pki_dir", "gpg_keydir",
               "key_logfile"],
}


# What a daemon loads before it does any work.
NEEDED = ["salt.crypt", "salt.transport.zeromq", "salt.utils.templates", "salt.pillar", "salt.state"]


def record_calls(module: object, name: str) -> List[Any]:
    """From now on, collects the first argument of each call of that function."""
    original: Callable[..., Any] = getattr(module, name)
    seen: List[Any] = []

    def spy(first: Any, *rest: Any, **named: Any) -> Any:
        seen.append(first)
        return original(first, *rest, **named)

    setattr(module, name, spy)
    return seen


def automation(options: Options) -> Iterator[Setting]:
    schedule = options.get("schedule")
    for name, job in schedule.items() if isinstance(schedule, dict) else ():
        function = job.get("function") if isinstance(job, dict) else None
        if re.search(r"\b(state|pkg|cmd)\.", str(function)):
            yield "schedule", "%s (%s)" % (name, function)
    for reaction in options.get("reactor") or ():
        for tag in reaction if isinstance(reaction, dict) else ():
            yield "reactor", tag


def has_run_on_these_libraries(pid_file: str) -> bool:
    """Whether the daemon is up, and no library has been added or replaced since its start."""
    try:
        with open(pid_file) as stream:
            os.kill(int(stream.read()), 0)
        started = os.stat(pid_file).st_mtime
        folders = list(filter(os.path.isdir, sys.path))
        return all(os.stat(folder).st_ctime <= started for folder in folders) and all(
            entry.stat().st_ctime <= started
            for folder in folders for entry in os.scandir(folder) if entry.name != "__pycache__")
    except (OSError, ValueError):
        return False


def settings(role: str, main_file: str) -> Iterator[Setting]:
    import salt.config  # type: ignore[import]

    files = record_calls(salt.config, "_read_conf_file")
    patterns = record_calls(glob, "glob")
    configured = record_calls(salt.config, "apply_%s_config" % role)
    try:
        if role == "minion":
            options = salt.config.minion_config(main_file, ignore_config_errors=False)
        else:
            options = salt.config.master_config(main_file, exit_on_config_errors=True)
    except (Exception, SystemExit) as error:
        line = re.findall(r"line (\d+)", str(error.__context__ or error))
        yield "config-fault", ":".join(files[-1:] + line[:1]) if line else "%s (%s)" % (main_file, type(error).__name__)
        return
    if not has_run_on_these_libraries(options["pidfile"]):
        for module in [*NEEDED, "salt." + role]:
            importlib.import_module(module)
    # The default of syndic_master is a name that means nothing.
    if "syndic_master" not in configured[0]:
        options.pop("syndic_master", None)
    for key in COMMON + WANTED[role]:
        value = options.get(key)
        yield from ((key, item) for item in (value if isinstance(value, list) else [value]) if item)
    yield from automation(options)
    yield from (("include", pattern) for pattern in patterns if pattern != main_file + ".d/*.conf")
    yield "code", os.path.dirname(salt.__file__)
    if "pki_dir" not in configured[0]:
        yield "default_pki_dir", options["pki_dir"]
    if role == "master":
        yield "has_node_groups", bool(options.get("nodegroups"))
        yield "default_auth_version", salt.config.DEFAULT_MASTER_OPTS.get("minimum_auth_version", 0)
        if "minimum_auth_version" in configured[0]:
            yield "minimum_auth_version", options["minimum_auth_version"]
    elif not configured[0].get("id") and not (options["minion_id_caching"] and os.path.exists(main_file + "_id")):
        yield "id_from_network", True


def describe(error: Exception) -> str:
    """Only these kinds are known to name nothing but code."""
    if isinstance(error, (ImportError, AttributeError, SyntaxError)):
        return "%s: %s" % (type(error).__name__, error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return "%s (%s:%s)" % (type(error).__name__, frame.filename, frame.lineno)


def main(role: str, main_file: str) -> None:
    sys.path[:] = filter(None, sys.path)
    # Salt's loader renames a _schedule.conf that does not parse.
    os.replace = lambda *_, **__: None
    try:
        found = list(settings(role, main_file))
    except Exception as error:
        found = [("code-fault", describe(error))]
    for key, value in [*found, ("asked", role)]:
        sys.stdout.buffer.write(("%s\t%s\n" % (key, " ".join(str(value).splitlines()))).encode("utf-8", "replace"))


if __name__ == "__main__":
    main(*sys.argv[1:])
