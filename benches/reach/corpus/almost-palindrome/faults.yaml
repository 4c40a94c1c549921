commits_to_left.cpp:
  mistake: If the next letter on the left matches, erasing on the right is never tried.
  verdict: WA
  cause: logic
  mend:
    21: "            if (pal(s.substr(l + 1, r - l))) ok = true;"
  witness: "1\nabbab\n"
tries_every_letter.py:
  mistake: It erases every letter in turn and checks the whole word each time.
  verdict: TLE
  cause: complexity
  mend:
    4: "    first = next(i for i in range(len(word)) if word[i] != word[-1 - i])\n    for i in (first, len(word) - 1 - first):"
outer_letters_only.java:
  mistake: The helper returns after the first pair of letters instead of checking them all.
  verdict: WA
  cause: logic
  mend:
    7: ""
  witness: "1\nabcdb\n"
