"""What a program can see of mazeframe, as JSON. A release's pins are a record of these."""

import hashlib
import importlib
import inspect
import json
from dataclasses import fields, is_dataclass
from pathlib import Path

import click
import numpy as np

import mazeframe as mf
from mazeframe.cli import cli

PUBLIC_MODULES = ("mazeframe", "mazeframe.graphs", "mazeframe.kit", "mazeframe.testing")


def digest(value):
    return hashlib.sha256(json.dumps(np.asarray(value).tolist()).encode()).hexdigest()[:12]


def public_objects():
    """Each public name's object, with the members of each public class."""
    objects = {}
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in module.__all__:
            objects[f"{module.__name__}.{name}"] = owner = getattr(module, name)
            for member, value in _members(owner).items():
                objects[f"{module.__name__}.{name}.{member}"] = value
    return objects


def _members(owner):
    if inspect.ismodule(owner):
        return {name: None for name in vars(owner) if name.isupper() or name == "Limit"}
    if not inspect.isclass(owner):
        return {}
    ours = [base for base in owner.__mro__ if base.__module__.startswith("mazeframe")]
    names = [name for base in ours for name in vars(base)]
    names += [field.name for field in fields(owner)] if is_dataclass(owner) else []
    return {name: getattr(owner, name, None) for name in names if not name.startswith("_")}


def signature(value):
    """The names that can be passed by position, and the default of each that has a keyword."""
    is_ours = getattr(value, "__module__", "").startswith("mazeframe")
    is_error = inspect.isclass(value) and issubclass(value, Exception)
    if not (callable(value) and is_ours) or is_error:
        return None
    parameters = inspect.signature(value).parameters.values()
    return {
        "positional": [p.name for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD],
        "defaults": {
            p.name: "required" if p.default is p.empty else repr(p.default)
            for p in parameters
            if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)
        },
    }


def flags(command=cli, name="mazeframe"):
    """For each flag of each command, whether it takes a value."""
    context = click.Context(command)
    found = {
        f"{name} {word}": not option.is_flag
        for option in command.get_params(context)
        if isinstance(option, click.Option)
        for word in (*option.opts, *option.secondary_opts)
    }
    for inner in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= flags(command.get_command(context, inner), f"{name} {inner}")
    return found


def maze_facts(maze):
    """The carving order and the geometry, which a fingerprint leaves out."""
    corners = [sorted(outline.tolist()) for outline in maze.topology.outlines]
    return {
        "fingerprint": maze.fingerprint,
        "carving": digest(maze.opened),
        "centers": digest(maze.topology.centers + 0.0),
        "outlines": digest(np.concatenate(corners) + 0.0),
        "recipe": json.loads(json.dumps(maze.recipe)),
    }


def search_facts(maze, solver):
    try:
        route = mf.solve(maze, solver)
    except mf.NoPathError as failure:
        return {"route": None, "visited": digest(failure.visited)}
    return {"route": digest(route.rooms), "visited": digest(route.visited)}


def printed_mazes(document, options, folder):
    """The fingerprints of a sheet's or a book's mazes, in page order."""
    getattr(mf, document)(Path(folder, "out.pdf"), save_mazes=folder, jobs=1, **options)
    return [mf.load(path).fingerprint for path in sorted(Path(folder).glob("*.json"))]


def reply_facts(reply):
    """A digest of each value in a reply of the studio's, by its path of keys."""
    if not isinstance(reply, dict):
        return {"": hashlib.sha256(json.dumps(reply).encode()).hexdigest()[:12]}
    return {
        f"{key}/{path}".rstrip("/"): fact
        for key, value in reply.items()
        if key not in ("layers", "route")  # How a maze is painted is no promise.
        for path, fact in reply_facts(value).items()
    }
