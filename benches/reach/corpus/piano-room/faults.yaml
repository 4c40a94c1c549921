keeps_later_end.cpp:
  mistake: When a request clashes with the last one granted, the one that ends sooner is not kept.
  verdict: WA
  cause: logic
  mend:
    17: "        } else {\n            last = min(last, p[i].second);\n        }"
  witness: "3\n1 9\n2 3\n4 5\n"
no_tie_break.py:
  mistake: Requests that end together are not ordered by their start.
  verdict: WA
  cause: logic
  mend:
    10: "slots.sort(key=lambda x: (x[1], x[0]))"
  witness: "2\n2 2\n1 2\n"
compares_with_neighbour.java:
  mistake: The time at which the room is free also moves on for a request that was refused.
  verdict: WA
  cause: logic
  mend:
    22: "                result++;\n                prevEnd = req[i][1];"
    24: ""
  witness: "3\n0 2\n1 4\n3 5\n"
