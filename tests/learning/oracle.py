"""What each rule means, written apart from the product, and a search of every simple path."""

import unicodedata

import networkx as nx

from tests.support import graph_of


def obeys(rule, labels):
    kind, value = rule.split(":")
    if kind == "multiples":
        return all(label and int(label) % int(value) == 0 for label in labels)
    if kind == "count":
        return labels == [str(int(value) * n) for n in range(1, len(labels) + 1)]
    word = unicodedata.normalize("NFC", value).replace(" ", "").lower()
    spelt = "".join(label or "?" for label in labels).lower().removesuffix("?")
    return spelt == word * (len(spelt) // len(word))


def could_go_on(rule, labels):
    """Whether a solver who has stepped on these labels has made no mistake yet."""
    if not rule.startswith("word:"):
        return obeys(rule, labels)
    word = unicodedata.normalize("NFC", rule[5:]).replace(" ", "").lower()
    return (word * len(labels)).startswith("".join(label or "" for label in labels).lower())


def labels_along(maze, rooms):
    return [maze.labels[room] for room in rooms]


def every_way(maze):
    return list(nx.all_simple_paths(graph_of(maze), maze.start, maze.finish))


def faultless_walks(maze, rule):
    """Every walk from the start that repeats no room and breaks no rule, finished or not."""
    graph, walks = graph_of(maze), [[maze.start]]
    for walk in walks:
        if walk[-1] != maze.finish:
            longer = ([*walk, room] for room in graph[walk[-1]] if room not in walk)
            walks += [each for each in longer if could_go_on(rule, labels_along(maze, each))]
    return walks
