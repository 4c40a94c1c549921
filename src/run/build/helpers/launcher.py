"""Runs a script as `python SCRIPT ARGS` would, after a prelude, once or as a fork server.

    python launcher.py PRELUDE SCRIPT ARGS

The server's side of the protocol is described in os/unix/server.rs. It compiles the script and
imports its libraries once; all of the script's own code runs in a child, for each case.
"""

# Running a script, and reporting whatever it raises, is this file's job.
# ruff: noqa: S102, BLE001

import atexit
import gc
import os
import sys
from types import CodeType

REQUEST_SIZE = 4096

# Importing these has no effect that a script could miss.
LIBRARIES = """
    array bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    graphlib heapq io itertools json math operator pprint queue random re statistics string struct
    threading time traceback typing zlib __future__
    more_itertools networkx numpy scipy sortedcontainers sympy
"""


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec")


def names_in(code: CodeType) -> "set[str]":
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def import_libraries(names: "set[str]") -> None:
    beside = {entry.partition(".")[0] for entry in os.listdir(sys.path[0])}
    libraries = set(LIBRARIES.split()) - beside
    for name in sorted(names):
        if name.partition(".")[0] in libraries:
            try:
                __import__(name)
            except ImportError:
                pass


def serve(requests: int, replies: int) -> None:
    """Returns in a new child for each request."""
    if hasattr(gc, "freeze"):
        # A child's collections then leave the shared pages alone.
        gc.freeze()
    while True:
        request = os.read(requests, REQUEST_SIZE)
        if not request:
            os._exit(0)
        child = os.fork()
        if child == 0:
            os.close(requests)
            os.close(replies)
            return take_up(request)
        _, status, usage = os.wait4(child, 0)
        if has_children():
            os._exit(1)
        reply = status, int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss
        os.write(replies, b"".join(number.to_bytes(8, sys.byteorder) for number in reply))


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def take_up(request: bytes) -> None:
    folder, *fields = request.split(b"\0")[:-1]
    os.chdir(folder)
    count = len(sys.argv) - 1
    sys.argv[1:] = map(os.fsdecode, fields[:count])
    for setting in fields[count:]:
        name, _, value = setting.partition(b"=")
        os.environb[name] = value
    if "numpy.random" in sys.modules:
        # Unlike the standard library's generator, it is not seeded anew by a fork.
        sys.modules["numpy.random"].seed()


def run(script: CodeType) -> None:
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=sys.argv[0], __builtins__=sys.modules["builtins"])
    try:
        exec(script, vars(main))
        if "whywa_call" in sys.modules:
            sys.modules["whywa_call"].call(vars(main))
    except Exception as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != script.co_filename:
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)


def exit_quickly(modules_before: int) -> None:
    """Ends as CPython does, but leaves the server's modules be: that is most of a short run."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    del sys.modules["__main__"]
    while len(sys.modules) >= modules_before:
        sys.modules.popitem()
    gc.collect()
    flush()
    os._exit(0)


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def main() -> None:
    prelude, script = map(compiled, sys.argv[1:3])
    del sys.argv[:2]
    if "WHYWA_CALL" in os.environ:
        __import__("whywa_call").prepare(names_in(script))
    sys.path[0] = os.path.dirname(sys.argv[0])
    pipes = os.environ.pop("WHYWA_SERVER", None)
    if pipes:
        import_libraries(names_in(prelude) | names_in(script))
        serve(*map(int, pipes.split()))
    modules_before = len(sys.modules)
    exec(prelude, {"__name__": "whywa_prelude"})
    try:
        run(script)
    except SystemExit as stop:
        if stop.code is not None and not (isinstance(stop.code, int) and stop.code == 0):
            raise
    # C's own buffers, which ctypes can fill, are flushed only by a full exit.
    if pipes and sys.implementation.name == "cpython" and "ctypes" not in sys.modules:
        exit_quickly(modules_before)


main()
