height_for_width.cpp:
  mistake: The column is checked against the height, not the width.
  verdict: WA
  cause: logic
  mend:
    29: "            if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;"
  witness: "2 3\nS.G\n...\n"
marks_when_popped.py:
  mistake: A cell is marked only when it leaves the queue, so it is queued once for each shortest path to it.
  verdict: TLE
  cause: complexity
  mend:
    14: "    if seen[r][c]:\n        continue\n    seen[r][c] = True"
stack_for_queue.java:
  mistake: New cells go to the front of the deque, so the search is depth-first and can take a detour.
  verdict: WA
  cause: logic
  mend:
    29: "                    todo.add(new int[] {r, c, now[2] + 1});"
  witness: "3 5\nS....\n.....\nG....\n"
