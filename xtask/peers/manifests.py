"""Renders a tree of manifests with Jinja2 and PyYAML's C loader, as one stream.

It is the peer of `synth manifests --stdout`, in the benchmark and in the tests.
"""

import sys
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

Map = dict[Any, Any]


def load(text: str) -> list[Map]:
    return [each for each in yaml.load_all(text, Loader=yaml.CSafeLoader) if each]


def merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


@cache
def templates(folder: Path) -> list[jinja2.Template]:
    engine = jinja2.Environment(loader=jinja2.FileSystemLoader(folder))
    return [engine.get_template(name) for name in engine.list_templates()]


def parameters(config: Map, by_id: dict[str, Map]) -> Map:
    found: Map = {}
    for name in config.get("import_substitution_parameters", []):
        found = merged(found, parameters(by_id[name], by_id))
    found = merged(found, config.get("substitution_parameters", {}))
    return found


def render(environment: Path) -> None:
    files = sorted((environment / "generatorconfigs").rglob("*.y*ml"), key=str)
    configs = [config for file in files for config in load(file.read_text("utf-8"))]
    by_id = {config["id"]: config for config in configs if "id" in config}
    for config in configs:
        values, objects = parameters(config, by_id), {}
        for template in templates(environment / "templates" / config["templateset"]):
            for each in load(template.render(values)):
                objects[each["kind"], each["metadata"].get("namespace"), each["metadata"]["name"]] = each
        for override in config.get("overrides", []):
            named = override.get("manifest")
            key = (named["kind"], named["namespace"], named["name"]) if named else next(iter(objects))
            objects[key] = merged(objects[key], override["values"])
        yaml.dump_all(objects.values(), sys.stdout, yaml.CSafeDumper, explicit_start=True, sort_keys=False)


for folder in sorted(Path(sys.argv[1], "environments").iterdir()):
    render(folder)
