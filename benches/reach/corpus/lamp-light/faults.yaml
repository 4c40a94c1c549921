end_never_set.cpp:
  mistake: The end of the lit part has no first value, so the first lamp is compared with whatever the memory holds.
  verdict: WA
  cause: uninitialised
  mend:
    9: "    long long end = -2000000000;"
  witness: "1\n-2 -1\n"
nested_lamp_shortens.py:
  mistake: A stretch that lies inside the current piece pulls the piece's end back.
  verdict: WA
  cause: logic
  mend:
    10: "        merged[-1][1] = max(merged[-1][1], end)"
  witness: "2\n1 4\n2 3\n"
ends_overwrite_starts.java:
  mistake: A lamp's end sets the change at its position to -1 in place of lowering it, which loses the other lamps there.
  verdict: WA
  cause: logic
  mend:
    14: "            change.put(right, change.getOrDefault(right, 0) - 1);"
  witness: "2\n1 3\n2 3\n"
