start_never_set.cpp:
  mistake: The start of the best climb has no value when no post is higher than the one before it.
  verdict: WA
  cause: uninitialised
  mend:
    12: "    int bestStart = 1;"
  witness: "2\n5 3\n"
deep_recursion.py:
  mistake: The recursion goes one call deeper for each post of a climb, past Python's default limit.
  verdict: RE
  cause: recursion-depth
  mend:
    1: "import sys\n\nsys.setrecursionlimit(10**6)"
buffer_too_short.java:
  mistake: The array holds 10^4 heights, but there can be 10^5.
  verdict: RE
  cause: array-too-small
  mend:
    5: "    static int[] height = new int[100001];"
