start_not_marked.cpp:
  mistake: The first cell is counted but not marked, so a return to it counts it again.
  verdict: WA
  cause: logic
  mend:
    13: "    int total = 1;\n    been[y][x] = true;"
  witness: "2 1 2 1\nFRRF\n"
heading_not_wrapped.py:
  mistake: A left turn does not wrap the heading, so five of them in a row run past the start of the list.
  verdict: RE
  cause: logic
  mend:
    9: "        d = (d - 1) % 4"
  witness: "1 1 1 1\nLLLLLF\n"
room_one_short.java:
  mistake: The table has 100 rows and columns, but they are numbered from 1 to 100.
  verdict: RE
  cause: array-too-small
  mend:
    4: "    static int[][] room = new int[101][101];"
  witness: "100 1 100 1\nF\n"
