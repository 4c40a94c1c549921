stack_kept.cpp:
  mistake: Brackets that one string leaves on the stack are still there for the next.
  verdict: WA
  cause: state-between-cases
  mend:
    8: "bool check(const string &s) {\n    while (!st.empty()) st.pop();"
  witness: "2\n(\n()\n"
pops_empty_stack.py:
  mistake: A closing square bracket pops the stack without checking that it holds anything.
  verdict: RE
  cause: logic
  mend:
    11: "        elif not stack or stack.pop() != \"[\":"
  witness: "1\n]\n"
flag_overwritten.java:
  mistake: The loop ends once no square pair was erased, even if erasing round pairs made new ones.
  verdict: WA
  cause: logic
  mend:
    13: "                changed |= s.contains(\"[]\");"
  witness: "1\n(())\n"
