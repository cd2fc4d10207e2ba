"""`make test`: each static check and each notebook counts as one test."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def modules(root: Path) -> dict[Path, str]:
    return {path.relative_to(root): path.read_text("utf-8") for path in (root / "wireframe_detr").rglob("*.py")}


def exports_match() -> bool:
    """Export into an empty folder, which also shows up the module of a deleted notebook."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree("nbs", Path(folder) / "nbs", ignore=shutil.ignore_patterns("_results"))
        shutil.copy("settings.ini", folder)
        if subprocess.run(["nbdev_export"], cwd=folder).returncode:
            return False
        fresh = modules(Path(folder))
    present = modules(Path())
    stale = sorted(path for path in fresh | present if fresh.get(path) != present.get(path))
    for path in stale:
        print(f"{path} is not what the notebooks export: run `make export`, or delete it")
    return not stale


def succeeds(*command: str) -> bool:
    return subprocess.run(command).returncode == 0


def notebook_results() -> dict[str, bool]:
    """nbdev_test prints no counts, so a notebook passes if it completed and is not listed as failed."""
    notebooks = sorted(path for path in Path("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}  # the notebooks run side by side
    run = subprocess.run(["nbdev_test", "--do_print"], env=one_thread, capture_output=True, text=True)
    print(run.stderr, end="")
    completed = {Path(name).resolve() for name in re.findall(r"- Completed (.+?\.ipynb)", run.stdout)}
    failed = run.stderr.partition("Failed On The Following Notebooks")[2].split()
    results = {str(path): path.resolve() in completed and path.name not in failed for path in notebooks}
    if not notebooks or (run.returncode and all(results.values())):
        results["nbdev_test"] = False
    return results


def main() -> int:
    results = {
        "exports match the notebooks": exports_match(),
        "ruff check": succeeds("ruff", "check", "--quiet"),
        "ruff format": succeeds("ruff", "format", "--check", "--quiet"),
        # This finds a name that exported code uses but only a test cell imports.
        "ruff on the exports": succeeds("ruff", "check", "--quiet", "--isolated", "--select", "F", "wireframe_detr"),
        "mypy": succeeds("mypy", "--no-error-summary"),
        "layers": succeeds("lint-imports", "--no-cache", "--no-logo"),
        "links": succeeds(sys.executable, ".ci/links.py"),
        **notebook_results(),
    }
    for name, passed in results.items():
        print("ok    " if passed else "FAILED", name)
    failures = list(results.values()).count(False)
    print(f"{len(results) - failures} passed, {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
