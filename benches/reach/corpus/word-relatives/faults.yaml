first_to_reach.cpp:
  mistake: A tie goes to the group that reached the size first, not to the one with the earliest line.
  verdict: WA
  cause: logic
  mend:
    20: "        if (cnt[key] > best || (cnt[key] == best && first[key] < who)) {"
  witness: "4\na\nb\nb\na\n"
set_of_letters.py:
  mistake: Words are grouped by which letters they have, not by how many of each.
  verdict: WA
  cause: logic
  mend:
    5: "keys = [tuple(sorted(w)) for w in words]"
  witness: "2\na\naa\n"
boxed_equality.java:
  mistake: Two boxed counts are compared with ==, which can fail for equal counts above 127.
  verdict: WA
  cause: logic
  mend:
    21: "            if (map.get(keys[i]).equals(max)) {"
  witness: "128\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\na\n"
