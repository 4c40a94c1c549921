two_negative_sides.cpp:
  mistake: Only the product of the overlap's sides is checked, and two negative sides give a positive one.
  verdict: WA
  cause: logic
  mend:
    17: "    if (w > 0 && h > 0) total -= w * h;"
  witness: "0 0 1 1\n2 2 3 3\n"
misses_containment.py:
  mistake: The overlap is taken to reach the end of the side that starts first, even if the other ends sooner.
  verdict: WA
  cause: logic
  mend:
    6: "    return min(first[1], second[1]) - second[0]"
  witness: "0 0 3 3\n1 1 2 2\n"
wrong_coordinate.java:
  mistake: The test for a second rug below the first uses its right edge in place of its top edge.
  verdict: WA
  cause: logic
  mend:
    13: "        } else if (y2 <= y3 || y4 <= y1) {"
  witness: "0 2 3 3\n0 0 3 1\n"
