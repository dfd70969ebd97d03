"""What each rule means, written apart from the product, on a maze's JSON alone."""

import math

MARKS = ["circle", "square", "triangle"]


class Puzzle:
    def __init__(self, document):
        self.document, self.centers = document, document["rooms"]
        self.name, _, self.value = document["rule"].partition(":")
        self.labels = document.get("labels") or [None] * len(self.centers)
        marks = document.get("door_labels") or [None] * len(document["walls"])
        ports = {link["wall"]: link["ports"] for link in document.get("links", [])}
        self.doors, self.toward = [{} for _ in self.centers], {}
        for wall in document["open"]:
            a, b = document["walls"][wall]
            self.doors[a][b] = self.doors[b][a] = marks[wall]
            targets = ports.get(wall) or (self.centers[b], self.centers[a])
            for room, other, target in zip((a, b), (b, a), targets, strict=True):
                vector = complex(*target) - complex(*self.centers[room])
                self.toward[room, other] = vector / (abs(vector) or 1)

    def bend(self, before, room, after):
        """1 for straight on. As y points down, a right turn has a positive imaginary part."""
        return self.toward[room, after] / -self.toward[room, before]

    def line(self, room, first):
        rooms = [room, first]
        while ahead := [
            it for it in self.doors[rooms[-1]] if abs(self.bend(*rooms[-2:], it) - 1) < 0.1
        ]:
            if len(rooms) > len(self.centers):
                return []
            rooms.append(ahead[0])
        return rooms[1:]

    def moves(self, room, before, held):
        """Each (room, the room before, what is held), where the rule cares about those."""
        for other, mark in self.doors[room].items():
            label = self.labels[other]
            if self.name == "one-way" and [other, room] not in self.document["one_way"]:
                yield other, None, ()
            elif self.name == "keys" and (mark is None or mark in held):
                yield other, None, tuple(sorted({*held, label} - {None}))
            elif self.name == "collect" and (label is None or other in held):
                yield other, None, held
            elif self.name == "collect" and self.value[len(held) :].startswith(label):
                yield other, None, (*held, other)
            elif self.name == "colors" and other != before and mark in (None, MARKS[len(held)]):
                yield other, room, (0,) * ((len(held) + (mark is not None)) % 3)
            elif self.name == "no-left-turn" and other != before:
                if before is None or self.bend(before, room, other).imag > -0.1:
                    yield other, room, ()
            elif self.name == "jumps":
                yield from (
                    (it, None, ())
                    for it in self.line(room, other)[int(self.labels[room]) - 1 :][:1]
                )
            elif self.name == "ice":
                yield from ((it, None, ()) for it in self.line(room, other)[-1:])
            elif self.name == "which-way" or (
                self.name == "times"
                and int(mark) == math.prod(map(int, self.labels[room].split("×")))
            ):
                yield other, None, ()

    def shortest_solutions(self, start=None):
        """Every one of them, up to two for each last state."""
        first = self.document["start"] if start is None else start
        level, seen = {(first, None, ()): [[first]]}, set()
        while level:
            won = [way for node, ways in level.items() if self.wins(*node) for way in ways]
            if won:
                return won
            seen |= level.keys()
            onward = {}
            for node, ways in level.items():
                for target in set(self.moves(*node)) - seen:
                    onward[target] = (onward.get(target, []) + [[*it, target[0]] for it in ways])[
                        :2
                    ]
            level = onward
        return []

    def wins(self, room, _, held):
        has_all = self.name != "collect" or len(held) == len(self.value)
        return room == self.document["finish"] and has_all
