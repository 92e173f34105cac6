"""One look at a role of this host, by whichever Salt this Python has. The files are read-only already.

Usage: observe.py DESCRIPTOR, of a file that holds the request, and then the reply.
"""

import json
import os
import sys
import tempfile
from typing import NoReturn

import observe_master
import observe_minion
import sandbox
from observation import Document, Observation


def settings_of(role: str, main_file: str) -> Document:
    import salt.config  # type: ignore[import]

    opts: Document = (salt.config.minion_config if role == "minion" else salt.config.master_config)(main_file)
    return opts


def observe(request: Document) -> Document:
    sys.path[1:1] = [folder for folder in request["path"] if folder not in sys.path]
    import salt.loader  # type: ignore[import]

    role = request["role"]
    try:
        opts = settings_of(role, request["main_file"])
    except (Exception, SystemExit):
        file = request["main_file"]
        problem = {"key": "settings", "id": "settings-refused", "what": role, "where": file, "level": 2, "detail": ""}
        return {"salt": salt.__file__, "problems": [problem], "digests": {}, "given": request["given"]}
    opts.update(sock_dir=tempfile.mkdtemp(), grains_cache=False, pillar_cache=False, __cli="salt-call")
    os.chmod(opts["sock_dir"], 0o777)
    seen = Observation(opts)
    if role == "minion":
        opts["grains"] = salt.loader.grains(opts)
    sandbox.seal(opts["user"], request["own_folders"])
    reply = (observe_minion if role == "minion" else observe_master).observe(opts, seen, request)
    return {"salt": salt.__file__, **seen.document(), **reply}


def main(descriptor: int) -> NoReturn:
    os.set_inheritable(descriptor, False)
    with os.fdopen(descriptor, "r+") as stream:
        try:
            reply = observe(json.load(stream))
        except BaseException as error:
            # Its text could quote a value.
            trace = error.__traceback__
            while trace and trace.tb_next:
                trace = trace.tb_next
            place = "%s:%d" % (trace.tb_frame.f_code.co_filename, trace.tb_lineno) if trace else ""
            reply = {"error": "%s at %s" % (type(error).__name__, place)}
        stream.seek(0)
        stream.truncate()
        json.dump(reply, stream)
    # Salt's threads and sockets can keep an ordinary exit waiting.
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
