"""Each call would take days, so a test ends only if Ctrl-C stops it. Its bar shows it has begun."""

import signal
import subprocess
import sys

import pytest

SCRIPT = """
import tabletop_sim as ts

class Stuck(ts.monopoly.Strategy):
    def free_property(self, decision, options):
        while True:
            pass

try:
    {}
except KeyboardInterrupt:
    print(ts.run("monopoly", games=10).games)
"""


@pytest.mark.parametrize(
    "call",
    [
        'ts.run("classic", games=1e12, progress=True)',
        'ts.balance("monopoly", {"players": 8}, games=1e12, progress=True)',
        'ts.sweep("monopoly", {"salary": range(50), "cash": range(50)}, progress=True)',
        'ts.run("monopoly", {"strategy": Stuck()}, progress=True)',
    ],
)
def test_ctrl_c_stops_a_call_and_python_goes_on(call):
    words = [sys.executable, "-c", SCRIPT.format(call)]
    with subprocess.Popen(
        words, bufsize=0, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        try:
            assert child.stderr.read(1) == b"\r"
            child.send_signal(signal.SIGINT)
            output, bar = child.communicate(timeout=60)
        finally:
            child.kill()
    assert (output, child.returncode) == (b"10\n", 0)
    assert b" games" in bar and b"Traceback" not in bar
