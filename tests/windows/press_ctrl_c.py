"""Runs a command, and presses Ctrl-C in its console once the file that HELD names is there."""

import os
import signal
import subprocess
import sys
import time

assert sys.platform == "win32"
command = subprocess.Popen(sys.argv[1:])
while not os.path.exists(os.environ["HELD"]) and command.poll() is None:
    time.sleep(0.05)
signal.signal(signal.SIGINT, signal.SIG_IGN)
os.kill(0, signal.CTRL_C_EVENT)
print("status", command.wait())
