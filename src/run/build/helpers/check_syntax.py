"""Compiles the script that is named, and reports a mistake as Python itself would."""

import sys

try:
    with open(sys.argv[1], "rb") as script:
        compile(script.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
