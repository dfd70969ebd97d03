"""Any maze and rule as a Gymnasium environment. It needs the `gym` extra.

`gymnasium.make("mazeframe.gym:Maze-v0", size="7x7", rule="keys:2")` imports this and finds it.
"""

import math
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.style import Style
from mazeframe.errors import OptionError
from mazeframe.io.images import open_image
from mazeframe.model.grid import Grid
from mazeframe.model.maze import Maze
from mazeframe.pipeline.export import render
from mazeframe.pipeline.series import Series

Observation: TypeAlias = dict[str, NDArray[Any]]
Info: TypeAlias = dict[str, Any]

COMPASS_ACTIONS, OTHER_ACTIONS = 4, 12
RENDERED_PIXELS = 480
AGENT_COLOR, AGENT_RADIUS_IN_ROOMS = "#f08c00", 0.25
MOVES_PER_STATE = 4


class MazeEnv(gymnasium.Env[Observation, np.int64]):
    """Each episode is one maze of a series, or else the one `maze`. docs/data.md describes it."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        *,
        maze: Maze | None = None,
        count: int = 1000,
        first: int = 1,
        step_reward: float = -0.01,
        win_reward: float = 1.0,
        max_moves: int | None = None,
        pixels: int = 128,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if maze and options:
            raise OptionError(f"give `maze` or options such as `{next(iter(options))}`, not both")
        self.render_mode = render_mode
        self._step_reward, self._win_reward = step_reward, win_reward
        self._max_moves, self._pixels = max_moves, pixels
        self._series = None
        if maze is None:
            self._series = Series.of(count, first, {"seed": 0} | options)
            maze = self._series.maze(first)
        self.maze = maze
        is_one_kind = (
            not self._series or len({it.topology.plugin for it in self._series.specs}) == 1
        )
        self._has_compass = is_one_kind and isinstance(self.maze.topology, Grid)
        actions = COMPASS_ACTIONS if self._has_compass else OTHER_ACTIONS
        self.action_space = spaces.Discrete(actions)
        observed: Any = spaces.Dict(
            image=spaces.Box(0, 255, (pixels, pixels, 3), np.uint8),
            position=spaces.Box(0, 1, (2,), np.float32),
            finish=spaces.Box(0, 1, (2,), np.float32),
            targets=spaces.Box(0, 1, (actions, 2), np.float32),
            action_mask=spaces.MultiBinary(actions),
        )
        self.observation_space, self._action_count = observed, actions

    @property
    def room(self) -> int:
        """Where the agent is."""
        return self.maze.states.rooms[self._node]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Begin a maze that is drawn by lot, or else the one whose `number` the options give."""
        super().reset(seed=seed)
        self._number = None
        if self._series:
            numbers = self._series.numbers
            drawn = numbers[self.np_random.integers(len(numbers))]
            self._number = (options or {}).get("number", drawn)
            if self._number not in numbers:
                raise OptionError(f"`number` must be from {numbers[0]} to {numbers[-1]}")
            self.maze = self._series.maze(self._number)
        self._view = _View(self.maze, self._pixels)
        self._large_view: _View | None = None
        self._node = self._moves = 0
        return self._observation(), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        """An action that is masked costs a step, and leaves the agent where it is."""
        if not self.action_space.contains(action):
            raise OptionError(f"{action!r} is no action; they are 0 to {self._action_count - 1}")
        states = self.maze.states
        self._node = self._targets().get(int(action), self._node)
        self._moves += 1
        reward = self._step_reward + self._win_reward * (self._node in states.winners)
        is_over = not states.successors[self._node]  # Under a rule, that may be with no win.
        is_too_long = self._moves >= (self._max_moves or MOVES_PER_STATE * len(states.rooms))
        return self._observation(), reward, is_over, is_too_long and not is_over, self._info()

    def render(self) -> Any:
        """The maze with the agent in it, as an array of pixels."""
        if self.render_mode is None:
            return None
        self._large_view = self._large_view or _View(self.maze, RENDERED_PIXELS)
        return self._large_view.with_agent(self.room)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that is a legal move."""
        mask = np.zeros(self._action_count, np.int8)
        mask[list(self._targets())] = 1
        return mask

    def _targets(self) -> dict[int, int]:
        """The node that each legal action leads to."""
        states, centers = self.maze.states, self.maze.topology.centers

        def bearing(node: int) -> float:
            across, down = centers[states.rooms[node]] - centers[self.room]
            return math.degrees(math.atan2(across, -down)) % 360

        clockwise = sorted(states.successors[self._node], key=bearing)
        targets = dict(enumerate(clockwise[: self._action_count]))
        if self._has_compass:
            targets = {round(bearing(node) / 90) % COMPASS_ACTIONS: node for node in clockwise}
        if len(targets) < len(clockwise):
            raise OptionError(f"room {self.room} has moves that these actions cannot tell apart")
        return targets

    def _observation(self) -> Observation:
        places, rooms = self._view.places, self.maze.states.rooms
        targets = np.tile(places[self.room], (self._action_count, 1))
        for action, node in self._targets().items():
            targets[action] = places[rooms[node]]
        return {
            "image": self._view.with_agent(self.room),
            "position": places[self.room].copy(),
            "finish": places[self.maze.finish].copy(),
            "targets": targets,
            "action_mask": self.action_masks(),
        }

    def _info(self) -> Info:
        return {
            "number": self._number,
            "room": self.room,
            "action_mask": self.action_masks(),
            "is_success": self._node in self.maze.states.winners,
            "fewest_moves": len(self.maze.states.solution) - 1,
        }


class _View:
    """A square picture of a maze. `places` has each room's x and y in it, from 0 to 1."""

    def __init__(self, maze: Maze, pixels: int) -> None:
        side = f"{pixels}px"
        picture = open_image(render(maze, "png", width=side, height=side))
        assert picture
        self._picture = picture.convert("RGB")
        drawing = Drawing(maze, style=Style(width=side, height=side))
        page = drawing.page
        in_millimetres = drawing.on_page(maze.topology.centers) * page.scale + page.origin
        self.places = (in_millimetres / page.width).astype(np.float32)
        self._radius = max(AGENT_RADIUS_IN_ROOMS * page.scale * page.pixels_per_mm, 1)

    def with_agent(self, room: int) -> NDArray[np.uint8]:
        from PIL import ImageDraw

        picture = self._picture.copy()
        center = (self.places[room] * picture.width - 0.5).tolist()
        ImageDraw.Draw(picture).circle(center, self._radius, AGENT_COLOR)
        return np.array(picture)


gymnasium.register("Maze-v0", "mazeframe.gym:MazeEnv")
