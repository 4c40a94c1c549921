infinity_is_reachable.cpp:
  mistake: Infinity is 10000, which is also the answer when 10000 is paid in ones.
  verdict: WA
  cause: infinity-too-small
  mend:
    3: "const int INF = 1000000;"
  witness: "1\n1 10000\n1\n"
token_above_price.py:
  mistake: A token worth more than K is written past the end of the table.
  verdict: RE
  cause: logic
  mend:
    7: "        if c <= k:\n            dp[c] = 1"
  witness: "1\n1 1\n2\n"
skips_rest_of_case.java:
  mistake: When a token equals K, the answer is printed at once and the rest of the case is left unread.
  verdict: WA
  cause: input-reading
  mend:
    12: ""
  witness: "2\n2 1\n1 2\n2 1\n2 3\n"
