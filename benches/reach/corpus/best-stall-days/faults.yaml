small_infinity.cpp:
  mistake: The best total starts at -10^9, but a total can be as low as -10^14.
  verdict: WA
  cause: infinity-too-small
  mend:
    5: "const ll INF = 1e18;"
  witness: "2 2\n-1000000000 -1000000000\n"
skips_last_window.py:
  mistake: The total is compared before the window moves, so the last window is never compared.
  verdict: WA
  cause: logic
  mend:
    10: "print(max(best, now))"
  witness: "2 1\n1 2\n"
counts_short_windows.java:
  mistake: The first windows are compared while they still have fewer than K days.
  verdict: WA
  cause: logic
  mend:
    18: "            if (i >= k - 1) max = Math.max(max, window);"
  witness: "2 2\n1 -1\n"
