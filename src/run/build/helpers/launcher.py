"""Runs a prelude, and then a script as `python SCRIPT` would: launcher.py PRELUDE SCRIPT ARGS."""

import os
import sys


def load(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


prelude, script = sys.argv[1:3]
del sys.argv[:2]
sys.path[0] = os.path.dirname(script)
launcher = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = script
namespace = {"__name__": "whywa_prelude"}
exec(compile(load(prelude), prelude, "exec"), namespace)
try:
    exec(compile(load(script), script, "exec"), vars(main))
except Exception as error:
    trace = error.__traceback__.tb_next if error.__traceback__ else None
    sys.excepthook(type(error), error.with_traceback(trace), trace)
    sys.exit(1)
