row_not_carried.cpp:
  mistake: Where a snack does not fit, the table keeps 0 in place of the previous row's value.
  verdict: WA
  cause: logic
  mend:
    13: "        for (int j = 1; j <= k; j++) {\n            dp[i][j] = dp[i - 1][j];"
  witness: "2 1\n1 1\n2 1\n"
same_list_twice.py:
  mistake: The new row is the old list itself, not a copy, so a snack can be packed again.
  verdict: WA
  cause: logic
  mend:
    6: "        new = old[:]"
  witness: "1 2\n1 1\n"
only_a_full_bag.java:
  mistake: The table is by exact weight, and the answer is taken from the heaviest reachable weight, not the tastiest.
  verdict: WA
  cause: logic
  mend:
    23: "            answer = Math.max(answer, taste[j]);"
  witness: "2 2\n1 5\n2 1\n"
