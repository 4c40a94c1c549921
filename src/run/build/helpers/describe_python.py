"""Prints what whywa must know of this interpreter, an item on each line."""

import os
import site
import sys

library = os.path.dirname(os.__file__)
names = {entry.partition(".")[0] for entry in os.listdir(library)}
names.update(sys.builtin_module_names, getattr(sys, "stdlib_module_names", ()))
lines = [sys.executable, " ".join(names), site.getuserbase()]
sys.stdout.buffer.write(os.fsencode("\n".join(lines + sys.path[1:])))
