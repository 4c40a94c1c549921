repeated_prefixes.cpp:
  mistake: Every ordering of all the tiles is printed, so a prefix appears once for each ordering of the unused ones.
  verdict: WA
  cause: logic
  mend:
    12: "    } while (next_permutation(s.begin(), s.end()));\n    words.erase(unique(words.begin(), words.end()), words.end());"
  witness: "abc\n1\n"
set_order.py:
  mistake: The different letters are tried in the order of a set, which undoes the sorting.
  verdict: WA
  cause: hash-order
  mend:
    5: "    for letter in sorted(set(rest)):"
  witness: "abcdefg\n1\n"
unsorted_tiles.java:
  mistake: The tiles are not sorted first, so the words come out in the order of S.
  verdict: WA
  cause: logic
  mend:
    24: "        tiles = sc.next().toCharArray();\n        Arrays.sort(tiles);"
  witness: "ba\n1\n"
