"""Check that every link between pages arrives: in JupyterLab, or with --site in the built site."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token


@cache
def tokens(notebook: Path) -> list[Token]:
    """The notebook's Markdown, with that of its outputs, where the answers to exercises are."""
    texts = []
    for cell in json.loads(notebook.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "markdown":
            texts.append(cell["source"])
        texts += [output.get("data", {}).get("text/markdown", "") for output in cell.get("outputs", [])]
    parser = MarkdownIt().enable("table")
    return [token for text in texts for token in parser.parse("".join(text))]


def notebook_links(notebook: Path) -> list[str]:
    inline = (child for token in tokens(notebook) for child in token.children or [])
    return [str(child.attrs["href"]) for child in inline if child.type == "link_open"]


def heading_ids(notebook: Path) -> list[str]:
    """JupyterLab's id for a heading is its text, with hyphens for spaces."""
    found = tokens(notebook)
    headings = (found[index + 1] for index, token in enumerate(found) if token.type == "heading_open")
    return ["".join(child.content for child in heading.children or []).replace(" ", "-") for heading in headings]


def page_links(page: Path) -> list[str]:
    return re.findall(r'<a [^>]*?href="([^"]+)"', page.read_text("utf-8"))


@cache
def page_ids(page: Path) -> list[str]:
    return re.findall(r' id="([^"]+)"', page.read_text("utf-8"))


def letters(text: str) -> str:
    return re.sub(r"\W", "", text).lower()


def faults(page: Path) -> Iterator[str]:
    """What is wrong with each link of a notebook or an HTML page."""
    is_notebook = page.suffix == ".ipynb"
    for link in notebook_links(page) if is_notebook else page_links(page):
        address = urlsplit(link)
        if address.scheme:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        if not target.exists():
            yield f"{page}: {link}: there is no such file"
        elif address.fragment:
            ids = heading_ids(target) if is_notebook else page_ids(target)
            if address.fragment not in ids:
                meant = [f"write #{each}" for each in ids if letters(each) == letters(unquote(address.fragment))]
                yield f"{page}: {link}: {meant[0] if meant else 'there is no such heading'}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="the folder of the built site")
    site = parser.parse_args().site
    found = site.rglob("*.html") if site else Path("nbs").rglob("*.ipynb")
    pages = sorted(page for page in found if ".ipynb_checkpoints" not in page.parts)
    messages = [message for page in pages for message in faults(page)]
    for message in messages:
        print(message)
    return int(bool(messages) or not pages)


if __name__ == "__main__":
    sys.exit(main())
