import json
import os
import subprocess

import pytest


@pytest.fixture
def command():
    """Runs the jiugong command, and gives its lines; or with as_json, its records."""
    def run(*words, as_json=False):
        program = os.path.join(os.environ["BUILD_DIR"], "jiugong")
        words += ("--format", "json") if as_json else ()
        lines = subprocess.run([program, *map(str, words)], capture_output=True, text=True,
                               check=False).stdout.splitlines()
        return [json.loads(line) for line in lines] if as_json else lines
    return run
