zero_to_the_zero.cpp:
  mistake: The power function returns 0 for a base of 0 even where the exponent is 0.
  verdict: WA
  cause: logic
  mend:
    7: ""
  witness: "1 1\n"
difference_not_reduced.py:
  mistake: The difference of the two remainders is not reduced, and can be negative.
  verdict: WA
  cause: missing-modulo
  mend:
    17: "print((everything - no_repeat) % P)"
  witness: "14 5\n"
exponent_reduced.java:
  mistake: The exponent is reduced by the modulus, which changes the power.
  verdict: WA
  cause: logic
  mend:
    8: ""
  witness: "1000000008 2\n"
