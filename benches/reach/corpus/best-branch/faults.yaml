returns_int.cpp:
  mistake: The search adds in 64 bits but returns each branch's total as an int.
  verdict: WA
  cause: overflow-32
  mend:
    7: "long long dfs(int v) {"
  witness: "4\n1 2 3\n1 1000000000 1000000000 1000000000\n"
adds_own_profit.py:
  mistake: Each office passes up only its own profit, not its branch's total, so deeper offices are left out.
  verdict: WA
  cause: logic
  mend:
    8: "    S[boss] += S[i]"
  witness: "3\n1 2\n1 1 1\n"
tie_keeps_largest.java:
  mistake: The offices are visited from the last, so a strict comparison keeps the largest number on a tie.
  verdict: WA
  cause: logic
  mend:
    18: "            if (sum[i] >= max) {"
  witness: "2\n1\n0 1\n"
