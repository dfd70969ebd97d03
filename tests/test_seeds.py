"""Seeds rely on one thing that NumPy does not promise: how `random()` uses the raw bits."""

from mazeframe.seeds import random_stream

RAW_BITS, FLOAT_BITS = 64, 53


def test_random_is_the_top_bits_of_one_raw_draw():
    draws = random_stream(7).bit_generator.random_raw(100).tolist()
    expected = [(draw >> (RAW_BITS - FLOAT_BITS)) / 2**FLOAT_BITS for draw in draws]

    assert random_stream(7).random(len(draws)).tolist() == expected
    one_at_a_time = random_stream(7)
    assert [one_at_a_time.random() for _ in draws] == expected
