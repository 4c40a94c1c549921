stops_at_ten.cpp:
  mistake: The folding stops at 10, which still has two digits.
  verdict: WA
  cause: logic
  mend:
    20: "        while (n >= 10) {"
  witness: "1\n10\n"
two_folds_at_most.py:
  mistake: It assumes that two folds always leave one digit.
  verdict: WA
  cause: logic
  mend:
    15: "    while n >= 10:"
  witness: "1\n199\n"
count_carries_over.java:
  mistake: The number of folds is not set back to 0 for the next number.
  verdict: WA
  cause: state-between-cases
  mend:
    18: "            long n = sc.nextLong();\n            steps = 0;"
  witness: "2\n11\n5\n"
