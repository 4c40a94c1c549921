int_max_as_infinity.cpp:
  mistake: The distances are 64-bit, but infinity is about 2 * 10^9, which three roads can exceed.
  verdict: WA
  cause: infinity-too-small
  mend:
    6: "const ll INF = 1e18;"
  witness: "4 3\n1 2 1000000000\n2 3 1000000000\n3 4 1000000000\n"
last_road_wins.py:
  mistake: A later road between the same towns replaces an earlier one, even a cheaper one.
  verdict: WA
  cause: logic
  mend:
    9: "    graph[u][v] = min(w, graph[u].get(v, w))"
  witness: "2 2\n1 2 1\n1 2 2\n"
stops_on_first_sight.java:
  mistake: The search stops when a road first reaches town N, before cheaper ways there are tried.
  verdict: WA
  cause: logic
  mend:
    24: "        while (!pq.isEmpty() && !done[n]) {"
  witness: "3 3\n1 3 5\n1 2 1\n2 3 1\n"
