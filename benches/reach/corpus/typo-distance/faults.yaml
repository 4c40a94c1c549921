no_room_for_terminator.cpp:
  mistake: A word of 500 letters leaves no room for its terminating zero.
  verdict: RE
  cause: array-too-small
  mend:
    6: "char word[2][501];"
border_stops_short.py:
  mistake: The last cell of the first column stays 0, as if all of S could be removed for nothing.
  verdict: WA
  cause: logic
  mend:
    6: "for i in range(n + 1):"
  witness: "aa\nb\n"
free_repeat.java:
  mistake: When two letters match, adding or removing one is free too.
  verdict: WA
  cause: logic
  mend:
    15: "                dp[i + 1][j + 1] = Math.min(dp[i][j] + cost, side + 1);"
  witness: "a\naa\n"
