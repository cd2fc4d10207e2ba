"""Run notebooks as a reader would: every cell, in order, in a fresh Jupyter kernel."""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

SLOW = re.compile(r"#\| slow")


def has_code(path: Path, pattern: re.Pattern[str]) -> bool:
    """Whether any code cell of a notebook matches `pattern`."""
    cells = json.loads(path.read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return bool(pattern.search(code))


def run(path: Path, save: bool) -> bool:
    started = time.monotonic()
    command = [sys.executable, str(Path(__file__).with_name("execute.py")), *(["--save"] if save else []), str(path)]
    result = subprocess.run(command, env=os.environ | {"OMP_NUM_THREADS": "1"}, capture_output=True, text=True)
    status = f"{result.stderr[-4000:]}\nFAILED" if result.returncode else "ok    "
    print(f"{status} {path} ({time.monotonic() - started:.0f} s)", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all")
    parser.add_argument("--save", action="store_true", help="store the outputs, which the site shows")
    parser.add_argument("--slow", action="store_true", help="only those with slow cells")
    args = parser.parse_args()
    paths = args.notebooks or sorted(p for p in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)
    paths = [path for path in paths if not args.slow or has_code(path, SLOW)]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(partial(run, save=args.save), paths))
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return int(not results or not all(results))


if __name__ == "__main__":
    sys.exit(main())
