"""One look at a role of this host, by whichever Salt this Python has.

Usage: observe.py DESCRIPTOR PIPE. The file has the request, and then the reply. The pipe brings what the look before this one
has given: this one starts beside it, and waits for that.
"""

import json
import logging
import multiprocessing
import os
import sys
import tempfile
from typing import Any, NoReturn

import observe_minion
import sandbox
from observation import Observation, Problem
from references import Document
from sandbox_helper import Helper


def settings_of(role: str, main_file: str) -> Document:
    import salt.config  # type: ignore[import]

    opts: Document = (salt.config.minion_config if role == "minion" else salt.config.master_config)(main_file)
    return opts


def observe(request: Document, pipe: int) -> Document:
    role = request["role"]
    if role == "master":
        import observe_master
    # Saltlift's programs must not hide the estate's modules, nor show in its grains.
    sys.path[:1] = [folder for folder in request["path"] if folder not in sys.path]
    # As Salt's commands do. From Python 3.14 on it is no longer the default.
    multiprocessing.set_start_method("fork", force=True)
    # Nobody reads Salt's log here.
    logging.disable(logging.CRITICAL)
    import salt.loader  # type: ignore[import]

    try:
        opts = settings_of(role, request["main_file"])
    except (Exception, SystemExit):
        problem = Problem("settings", "settings-refused", role, request["main_file"])
        return {"salt": salt.__file__, "problems": [problem._asdict()], "digests": {}}
    opts.update(sock_dir=tempfile.mkdtemp(dir=sandbox.scratch), grains_cache=False, pillar_cache=False, __cli="salt-call")
    os.chmod(opts["sock_dir"], 0o777)
    if role == "minion":
        opts["grains"] = observe_minion.read_grains(opts, request["is_target"])
        import salt.minion  # type: ignore[import]
        import salt.state  # type: ignore[import]
    with os.fdopen(pipe) as stream:
        request["given"] = json.loads(stream.readline())
    sandbox.protect_files(request["writable"])
    hidden = sandbox.daemons_to_hide([*request["own_folders"], sandbox.scratch])
    helper = Helper([path for path, answers in hidden.items() if answers])
    sandbox.seal(opts["user"], hidden, helper.stand_ins)
    seen = Observation(opts, helper)
    observer: Any = observe_minion if role == "minion" else observe_master
    reply = observer.observe(opts, seen, request)
    return {"salt": salt.__file__, "given": request["given"], **seen.document(), **reply}


def main(descriptor: int, pipe: int) -> NoReturn:
    os.set_inheritable(descriptor, False)
    os.set_inheritable(pipe, False)
    with os.fdopen(descriptor, "r+") as stream:
        try:
            reply = observe(json.load(stream), pipe)
        except BaseException as error:
            # The exception's message is left out, because it could quote a secret.
            trace = error.__traceback__
            while trace and trace.tb_next:
                trace = trace.tb_next
            place = "%s:%d" % (trace.tb_frame.f_code.co_filename, trace.tb_lineno) if trace else ""
            reply = {"error": "%s at %s" % (type(error).__name__, place)}
        stream.seek(0)
        stream.truncate()
        stream.write(json.dumps(reply, default=str))
    # Salt's threads and sockets can keep an ordinary exit waiting.
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
