merge_stops_early.cpp:
  mistake: The merge stops before the last name of the choir's sorted list.
  verdict: WA
  cause: logic
  mend:
    15: "    while (i < n && j < m) {"
  witness: "1 1\na\na\n"
prints_the_set.py:
  mistake: The names are printed in the order of a set.
  verdict: WA
  cause: hash-order
  mend:
    13: "for name in sorted(common):"
  witness: "8 8\na\nb\nc\nd\ne\nf\ng\nh\na\nb\nc\nd\ne\nf\ng\nh\n"
rest_of_first_line.java:
  mistake: After the two counts, nextLine reads the empty rest of that line as the first name.
  verdict: WA
  cause: input-reading
  mend:
    7: "        int m = sc.nextInt();\n        sc.nextLine();"
  witness: "1 1\na\na\n"
