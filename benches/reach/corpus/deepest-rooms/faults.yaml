count_not_restarted.cpp:
  mistake: When a deeper room is found, the count of the shallower ones is kept.
  verdict: WA
  cause: logic
  mend:
    11: "            maxDepth = depth;\n            cnt = 0;"
  witness: "4\n1 2\n1 3\n3 4\n"
entrance_revisited.py:
  mistake: A depth of 0 stands for unvisited, so the entrance is entered again at depth 2.
  verdict: WA
  cause: logic
  mend:
    17: "        if depth[x] == 0 and x != 1:"
  witness: "2\n1 2\n"
depths_one_short.java:
  mistake: The table has N - 1 depths, but one long corridor has N, counting the entrance.
  verdict: RE
  cause: array-too-small
  mend:
    25: "        rooms = new int[n];"
  witness: "2\n1 2\n"
