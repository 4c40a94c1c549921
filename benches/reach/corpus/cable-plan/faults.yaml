one_way_cables.cpp:
  mistake: Each cable is stored only from its first building to its second.
  verdict: WA
  cause: logic
  mend:
    19: "        g[u].push_back({v, w});\n        g[v].push_back({u, w});"
  witness: "2 1\n2 1 1\n"
prices_sorted_as_text.py:
  mistake: The cables are sorted by their prices as strings, so 10 comes before 2.
  verdict: WA
  cause: logic
  mend:
    6: "edges.sort(key=lambda e: int(e[2]))"
  witness: "3 3\n1 2 10\n2 3 2\n1 3 3\n"
total_in_int.java:
  mistake: The total price is kept in an int.
  verdict: WA
  cause: overflow-32
  mend:
    30: "        long cost = 0;"
  witness: "4 3\n1 2 1000000000\n2 3 1000000000\n3 4 1000000000\n"
