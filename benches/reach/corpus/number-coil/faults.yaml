middle_row_twice.cpp:
  mistake: When a single row is left, it is filled again on the way back.
  verdict: WA
  cause: logic
  mend:
    16: "        if (left > right || top > bottom) break;"
  witness: "1 2\n"
legs_exchanged.py:
  mistake: The first leg across takes its length from the height, and the first leg down from the width.
  verdict: RE
  cause: logic
  mend:
    6: "across, down = w, h - 1"
  witness: "1 2\n"
rings_from_height.java:
  mistake: The number of rings comes from the height alone, so a tall table gets rings that do not exist.
  verdict: WA
  cause: logic
  mend:
    10: "        int rings = (Math.min(h, w) + 1) / 2;"
  witness: "5 2\n"
