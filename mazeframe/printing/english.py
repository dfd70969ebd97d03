"""Every word that a sheet, a book or a cover prints, by the place where it is printed.

A name in braces is filled in. A user's own text for a key may use the same names.
"""

SECTIONS = {
    "Beside a maze": {
        "start": "Start",
        "finish": "Finish",
        "inner_ends": "Start at the dot. Finish at the star.",
        "maze": "Maze {number}",
        "floor": "Floor {number}",
        "answers": "Answers",
        "caption": "Can you find the way?",
    },
    "How hard a maze is": {
        "level": "Level {level}",
        "age": "Age {age}",
        "seconds": "About {seconds} seconds",
        "minute": "About 1 minute",
        "minutes": "About {minutes} minutes",
        "level_range": "Levels {first}\u2013{last}",
        "age_range": "Ages {first}\u2013{last}",
        "minute_range": "About {first}\u2013{last} minutes",
        "mixed_range": "{first} \u2013 {last}",
        "decimal_point": ".",
    },
    "On a worksheet": {
        "sheet_title": "Find your way",
        "name": "Name",
        "date": "Date",
        "sheet_seed": "mazeframe \u00b7 seed {seed}",
    },
    "How to play": {
        "how_to_play": "How to play",
        "rule": "Find a way from the dot to the star without crossing a wall.",
        "themed_rule": "Help each friend find the way. Draw a line, and never cross a wall.",
        "example": "Try this one",
        "example_solved": "Here is the way",
        "about_bridges": "At a bridge, go straight over it or straight under it.",
        "about_stairs": "Stairs lead to the same letter on another floor.",
        "about_seams": "Go out at a number, and come back in at the same number.",
        "about_shading": "Shade every square along your way, and a picture appears.",
        "about_labels": "Obey the rule above each maze.",
        "about_levels": "Each maze shows its level, from 1 to 10.",
        "about_ages": "Each maze shows the age that it is for.",
        "about_times": "Each maze shows about how long it takes.",
        "about_answers": "The answers begin on page {page}.",
    },
    "At the front of a book": {
        "book_title": "Mazes",
        "book_seed": "Seed {seed}",
        "copyright": "Copyright \u00a9 {holder}",
        "rights": "All rights reserved. No part of this book may be copied without permission.",
        "isbn": "ISBN {isbn}",
        "belongs_to": "This book belongs to",
        "contents": "Contents",
    },
    "Chapters. The last one is always chapter_5": {
        "chapter": "Chapter {number}",
        "chapter_1": "First steps",
        "chapter_2": "Finding the way",
        "chapter_3": "Twists and turns",
        "chapter_4": "Deeper in",
        "chapter_5": "The big challenge",
    },
    "On the certificate": {
        "certificate": "Maze Master",
        "awarded_to": "This certificate is awarded to",
        "awarded_for": "for solving all {count} mazes in {title}",
    },
    "On a cover": {
        "cover_count": "{count} mazes",
        "cover_count_with_answers": "{count} mazes with answers",
        "cover_answers": "With all the answers",
        "large_print": "Large print",
        "volume": "Volume {number}",
        "ages_from": "Ages {first}+",
        "blurb": "Can you find the way? Here are {count} mazes to solve, each on a page of its "
        "own. All you need is a pencil. If you get lost, the answers are at the back.",
    },
}

ENGLISH = {key: text for section in SECTIONS.values() for key, text in section.items()}
