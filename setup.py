"""Packaging. All metadata comes from settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
platforms = " ".join(settings["wheel_platforms"].split())
with_wheels = [f"{requirement}; {platforms}" for requirement in settings["wheel_requirements"].split()]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    keywords=settings["keywords"].split(),
    author=settings["author"],
    license=settings["license"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split() + with_wheels,
    packages=find_packages(include=["wireframe_detr*"]),
    # An editable install is then a plain path, which the compiled loops left by an earlier install cannot hide.
    package_dir={"": "."},
    package_data={"wireframe_detr": ["weights/*.safetensors", "areas/assets/*", "py.typed", "__init__.pyi"]},
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
