visited_kept.cpp:
  mistake: The visited marks of one wall are still set for the next.
  verdict: WA
  cause: state-between-cases
  mend:
    20: "        scanf(\"%d %d\", &H, &W);\n        memset(visited, 0, sizeof(visited));"
  witness: "2\n1 1\n1\n1 1\n1\n"
deep_fill.py:
  mistake: The fill recurses once for each brick of a patch, past the default limit.
  verdict: RE
  cause: recursion-depth
  mend:
    1: "import sys\n\nsys.setrecursionlimit(10**5)"
never_goes_up.java:
  mistake: The fill spreads left, right and down but never up, so a U-shaped patch is split.
  verdict: WA
  cause: logic
  mend:
    5: "    static final int[][] DIRS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};"
  witness: "1\n2 3\n101\n111\n"
