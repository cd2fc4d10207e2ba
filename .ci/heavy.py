"""Test the notebooks that load weights or train, but for those with slow cells, which `make test-slow` runs."""

import os
import re
import subprocess
import sys
from pathlib import Path

from run_notebooks import SLOW, has_code

HEAVY = re.compile(r"load_model|predict_area|wireframe_train|\btrain(_run)?\(|\.backward\(|Learner\(")


def main() -> int:
    paths = [path for path in Path("nbs").rglob("*.ipynb") if has_code(path, HEAVY) and not has_code(path, SLOW)]
    names = "|".join(re.escape(path.name) for path in paths)
    # nbdev_test starts PyTorch and the compiled loops once for each core, where fresh kernels would for each notebook.
    command = [str(Path(sys.executable).with_name("nbdev_test")), "--do_print", "--file_re", f"^({names})$"]
    return subprocess.run(command, env=os.environ | {"OMP_NUM_THREADS": "1"}).returncode


if __name__ == "__main__":
    sys.exit(main())
