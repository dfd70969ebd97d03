"""International Standard Book Numbers."""

import re


def checked_isbn(text: str) -> str:
    """An ISBN of 13 or 10 digits, with the hyphens that it was given.

    >>> checked_isbn("ISBN 978-0-306-40615-7"), checked_isbn("080442957x")
    ('978-0-306-40615-7', '080442957X')
    """
    isbn = re.sub(r"^ISBN(-1[03])?:?", "", text.strip().upper()).strip()
    isbn = re.sub(r"[\s\u2010-\u2015-]+", "-", isbn)
    plain = isbn.replace("-", "")
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", plain):
        raise ValueError("an ISBN has 13 digits and begins with 978 or 979, or it has 10 digits")
    if len(plain) == 13 and plain.startswith("9790"):
        raise ValueError("a number that begins with 979-0 is an ISMN, for printed music")
    digits = [10 if each == "X" else int(each) for each in plain]
    weights, modulus = ([1, 3] * 7, 10) if len(digits) == 13 else (list(range(10, 0, -1)), 11)
    if sum(weight * digit for weight, digit in zip(weights, digits, strict=False)) % modulus:
        raise ValueError(f"the check digit of {isbn} does not match, so a digit is mistyped")
    return isbn
