never_sorted.cpp:
  mistake: The two pointers run over weights that were never sorted.
  verdict: WA
  cause: logic
  mend:
    11: "    for (int i = 0; i < n; i++) cin >> v[i];\n    sort(v.begin(), v.end());"
  witness: "3 3\n3 1 2\n"
pairs_with_self.py:
  mistake: A light member is counted as their own partner, and halving hides only one such member.
  verdict: WA
  cause: logic
  mend:
    8: "    partners = bisect_right(W, K - w)\n    if 2 * w <= K:\n        partners -= 1"
  witness: "2 2\n1 1\n"
int_count.java:
  mistake: There can be about 5*10^9 pairs, but they are counted in an int.
  verdict: WA
  cause: overflow-32
  mend:
    15: "        long count = 0;"
