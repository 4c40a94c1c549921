left_end_dropped.cpp:
  mistake: The squares up to L are taken away, and that includes L itself.
  verdict: WA
  cause: logic
  mend:
    21: "        cout << root(R) - root(L - 1) << endl;"
  witness: "1\n4 4\n"
float_root.py:
  mistake: A floating-point root rounds up for large numbers just below a square.
  verdict: WA
  cause: float-precision
  mend:
    5: "    return math.isqrt(x)"
  witness: "1\n1 999999999999999999\n"
int_square.java:
  mistake: The root is squared as an int, which wraps above 46340.
  verdict: WA
  cause: overflow-32
  mend:
    6: "        while ((long) r * r > x) {"
  witness: "1\n1 10000000000\n"
