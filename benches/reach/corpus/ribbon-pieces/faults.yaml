bounded_by_shortest.cpp:
  mistake: The search goes no higher than the shortest ribbon, which need not be used.
  verdict: WA
  cause: logic
  mend:
    13: "    long long left = 1, right = len[n - 1], ans = 0;"
  witness: "2 1\n1 2\n"
tries_length_zero.py:
  mistake: The search starts at length 0, and divides by it when the answer is small.
  verdict: RE
  cause: logic
  mend:
    4: "start = 1"
  witness: "1 1\n1\n"
longest_never_tried.java:
  mistake: The longest ribbon's length is taken as too long without being tried.
  verdict: WA
  cause: logic
  mend:
    21: "        int ng = longest + 1;"
  witness: "1 1\n5\n"
