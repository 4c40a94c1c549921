sentinel_zero.cpp:
  mistake: The sentinel before the first score is 0, so a score of 0 never starts a run.
  verdict: WA
  cause: logic
  mend:
    14: "        lis[0] = -1;"
  witness: "1\n2\n0 1\n"
replaces_after_equal.py:
  mistake: A score equal to an earlier tail replaces the tail after it, so one value can be used twice.
  verdict: WA
  cause: logic
  mend:
    1: "from bisect import bisect_left"
    10: "            keep[bisect_left(keep, s)] = s"
  witness: "1\n4\n1 3 1 2\n"
tails_kept.java:
  mistake: The set of tails is not emptied between test cases.
  verdict: WA
  cause: state-between-cases
  mend:
    10: "        for (int tc = 1; tc <= t; tc++) {\n            tails.clear();"
  witness: "2\n2\n1 2\n1\n1\n"
