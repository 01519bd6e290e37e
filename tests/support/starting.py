"""Timing a program's start."""

import subprocess
import sys


def start(code):
    """Run Python code until it prints a line."""
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.kill()
