pile_kept.cpp:
  mistake: The plates left by an impossible order stay on the pile for the next test case.
  verdict: WA
  cause: state-between-cases
  mend:
    6: "void solve() {\n    while (!st.empty()) st.pop();"
  witness: "2\n3\n3 1 2\n1\n1\n"
lowercase_no.py:
  mistake: An impossible order prints No in place of NO.
  verdict: WA
  cause: output-format
  mend:
    14: "        print(\"NO\")"
  witness: "1\n3\n3 1 2\n"
flag_overwritten.java:
  mistake: A later plate that matches sets the flag back to true after a mismatch.
  verdict: WA
  cause: logic
  mend:
    19: "                possible &= pile[--top] == plate;"
  witness: "1\n4\n3 1 2 4\n"
