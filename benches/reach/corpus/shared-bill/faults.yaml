truncated_cents.cpp:
  mistake: A price times 100 can fall just below a whole number in a double, and is then cut down.
  verdict: WA
  cause: float-precision
  mend:
    13: "        sum += llround(price * 100);"
  witness: "1 1\n0.29\n"
rounds_to_nearest.py:
  mistake: The share is rounded to the nearest cent instead of up.
  verdict: WA
  cause: logic
  mend:
    8: "each = (bill + k - 1) // k"
  witness: "1 3\n1.00\n"
trailing_zero_lost.java:
  mistake: The share is printed as a double, which drops a trailing zero.
  verdict: WA
  cause: output-format
  mend:
    14: "        System.out.printf(\"%d.%02d%n\", pay / 100, pay % 100);"
  witness: "1 1\n1.00\n"
