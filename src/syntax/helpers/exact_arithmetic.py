"""Runs before a solution whose decimals and divisions were rewritten to use `whywa_exact`.

They are then fractions, so the program computes what it says, with no rounding.
"""

from __future__ import annotations

import builtins
import math
from fractions import Fraction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIGITS = 10**60
rounded_power = Fraction.__rpow__


def exact(value: Any = 0) -> Fraction | float:
    try:
        return Fraction(value)
    except (ValueError, OverflowError):
        return float(value)


def square_root(value: Any) -> Fraction:
    return Fraction(math.isqrt(int(Fraction(value) * DIGITS**2)), DIGITS)


def power(exponent: Fraction, base: Any) -> Any:
    return square_root(base) if exponent == Fraction(1, 2) else rounded_power(exponent, base)


def text(value: Fraction) -> str:
    return f"{value.numerator}.0" if value.denominator == 1 else repr(float(value))


def formatted(value: Fraction, style: str) -> str:
    return format(float(value), style) if style else text(value)


for name, method in {
    "__rpow__": power,
    "__pow__": lambda base, exponent, own=Fraction.__pow__: (
        square_root(base) if exponent == Fraction(1, 2) else own(base, exponent)
    ),
    "__str__": text,
    "__repr__": text,
    "__format__": formatted,
    "is_integer": lambda value: value.denominator == 1,
}.items():
    setattr(Fraction, name, method)
vars(math).update(sqrt=square_root, pow=lambda base, exponent: exact(base) ** exact(exponent))
vars(builtins).update(whywa_exact=exact)
