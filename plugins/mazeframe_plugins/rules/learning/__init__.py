"""Learning mazes. They have many ways through, and no wrong turn obeys the rule.

In `lessons` the rooms have right and wrong labels. In `quizzes` the doors have answers.
"""

from typing import Any

from mazeframe import hookimpl
from mazeframe.kit import Register, Showcase
from mazeframe_plugins.rules.learning.labelling import labelled
from mazeframe_plugins.rules.learning.lessons import Count, Multiples, Sums, Word, Words, word_list
from mazeframe_plugins.rules.learning.quizzes import Questions, Times, question_list, with_questions


@hookimpl
def register_rules(register: Register) -> None:
    register(Count, arrange=labelled, showcase=Showcase("Counting", "1", "In steps of what?"))
    register(Multiples, arrange=labelled, showcase=Showcase("Multiples", asks="Of what number?"))
    register(Sums, arrange=labelled, showcase=Showcase("Sums", asks="Adding up to what?"))
    spelling: dict[str, Any] = {"arrange": labelled, "takes_list": True, "from_file": word_list}
    register(Word, showcase=False, **spelling)
    register(Words, showcase=Showcase("Spelling", asks="Which words, with commas?"), **spelling)
    # An answer stands in a doorway, which stairs and tunnels lack.
    quiz: dict[str, Any] = {"arrange": with_questions, "flat_only": True}
    register(Times, showcase=Showcase("Times table", asks="Which table?"), **quiz)
    register(Questions, takes_list=True, from_file=question_list, showcase=False, **quiz)
