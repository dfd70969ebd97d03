"""The tests marked `core`: quick ones, whose result could vary with Python or with a dependency.

Each entry is the beginning of a test's id: a folder, a file, or a test in a file.
"""

CORE = (
    "tests/promises/",
    "tests/test_kernels.py",
    "tests/test_extras.py",
    "tests/plugins/exporters/",
    "tests/plugins/readers/",
    "tests/printing/",
    "tests/shapes/test_lettering.py",
    "tests/registry/test_options.py",
    "tests/studio/test_server.py",
    "tests/studio/test_media_types.py",
)
TOO_SLOW = (
    "tests/test_kernels.py::test_the_rest_of_the_way_agrees",
    "tests/plugins/exporters/test_repeatable.py",
    "tests/plugins/readers/test_json.py::test_any_value_under_any_key_is_read_or_refused",
    "tests/plugins/readers/test_picture.py::test_damage_never_gives_a_traceback",
    "tests/plugins/readers/test_public_files.py",
    "tests/plugins/readers/test_text.py::test_our_text_cut_short_anywhere",
    "tests/plugins/readers/test_text.py::test_a_lost_repeated_or_shifted_line",
    "tests/plugins/readers/test_text.py::test_damage_never_gives_a_traceback",
    "tests/printing/test_ages.py",
    "tests/printing/test_class_sets.py",
    "tests/printing/test_cover.py::test_long_words",
    "tests/printing/test_themes.py",
    "tests/printing/test_sheet.py::test_labels_keep_off_the_walls",
)


def is_core(test_id):
    return test_id.startswith(CORE) and not test_id.startswith(TOO_SLOW)
