edges_sized_by_n.cpp:
  mistake: The array of rules is sized for the largest N, but there can be twice as many rules.
  verdict: WA
  cause: array-too-small
  mend:
    10: "Edge edges[2 * MAXN];"
last_rule_decides.py:
  mistake: With a stack, the prerequisite handled last need not be the latest one, yet it alone sets the term.
  verdict: WA
  cause: logic
  mend:
    19: "            ans[y] = max(ans[y], ans[x] + 1)"
  witness: "4 3\n1 4\n2 3\n3 4\n"
first_rule_decides.java:
  mistake: A course is scheduled after its first finished prerequisite, without waiting for the others.
  verdict: WA
  cause: logic
  mend:
    30: "                if (--needs[v] == 0) {"
  witness: "3 3\n1 2\n1 3\n2 3\n"
