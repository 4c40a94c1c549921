negative_remainder.cpp:
  mistake: The remainder of a negative K is negative, so the tile is not turned at all.
  verdict: WA
  cause: logic
  mend:
    20: "    k = (k % 4 + 4) % 4;"
  witness: "1 2 -1\nab\n"
mirrored_third_turn.py:
  mistake: For three quarter turns the columns are read from the left, which only transposes the tile.
  verdict: WA
  cause: logic
  mend:
    17: "    for j in range(W - 1, -1, -1):"
  witness: "1 2 3\nab\n"
sizes_not_swapped.java:
  mistake: The height and the width are not exchanged after a turn, so a second turn of an oblong tile leaves the array.
  verdict: RE
  cause: logic
  mend:
    20: "            tile = next;\n            h = tile.length;\n            w = tile[0].length;"
  witness: "1 2 2\nab\n"
