"""Learning mazes. They have many ways through, and no wrong turn obeys the rule.

In `lessons` the rooms have right and wrong labels. In `quizzes` the doors have answers.
"""

from mazeframe import hookimpl
from mazeframe.kit import Register
from mazeframe_plugins.rules.learning.labelling import labelled
from mazeframe_plugins.rules.learning.lessons import Count, Multiples, Sums, Word, Words, word_list
from mazeframe_plugins.rules.learning.quizzes import Questions, Times, question_list, with_questions


@hookimpl
def register_rules(register: Register) -> None:
    for lesson in (Count, Multiples, Sums):
        register(lesson, arrange=labelled)
    for spelling in (Word, Words):
        register(spelling, arrange=labelled, takes_list=True, from_file=word_list)
    # An answer stands in a doorway, which stairs and tunnels lack.
    register(Times, arrange=with_questions, flat_only=True)
    register(
        Questions, arrange=with_questions, flat_only=True, takes_list=True, from_file=question_list
    )
