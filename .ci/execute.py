"""Run one notebook in a fresh Jupyter kernel, with nothing behind its widgets."""

import argparse
from pathlib import Path

import nbformat
from nbclient import NotebookClient

WIDGET = "application/vnd.jupyter.widget-view+json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--save", action="store_true", help="store the outputs")
    args = parser.parse_args()
    notebook = nbformat.read(args.path, as_version=4)
    folder = {"metadata": {"path": args.path.parent}}
    client = NotebookClient(notebook, timeout=1800, resources=folder, store_widget_state=False)
    # Answering an output widget can make nbclient miss the end of the cell, and wait out the whole timeout.
    client.widget_registry.clear()
    client.execute()
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        for output in outputs:
            # `interact` shows an exception and does not raise it.
            if output.output_type == "error":
                raise SystemExit("\n".join(output.traceback))
        # A stored widget is dead without its kernel, and would make its page load scripts from elsewhere.
        if any(WIDGET in output.get("data", {}) for output in outputs):
            cell.outputs = []
    if args.save:
        nbformat.write(notebook, args.path)


if __name__ == "__main__":
    main()
