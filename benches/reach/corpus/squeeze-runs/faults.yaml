one_digit_length.cpp:
  mistake: A length is written as one character, which fails from 10 on.
  verdict: WA
  cause: logic
  mend:
    14: "        if (len > 1) res += to_string(len);"
  witness: "aaaaaaaaaa\n"
last_run_keeps_one.py:
  mistake: The last run gets its length even where that is 1.
  verdict: WA
  cause: logic
  mend:
    13: "if count > 1:\n    out.append(str(count))"
  witness: "a\n"
count_not_cleared.java:
  mistake: A letter's count is not cleared when its run ends, so a later run of it adds on.
  verdict: WA
  cause: logic
  mend:
    13: "                if (count[c - 'a'] >= 2) sb.append(count[c - 'a']);\n                count[c - 'a'] = 0;"
  witness: "aba\n"
