minutes_not_padded.cpp:
  mistake: The width applies to the hours only, so minutes below 10 lose their leading zero.
  verdict: WA
  cause: output-format
  mend:
    15: "    cout << setfill('0') << setw(2) << h << \":\" << setw(2) << m << endl;"
  witness: "10 0\n5\n"
wraps_one_day.py:
  mistake: Only one day is taken off the hours.
  verdict: WA
  cause: logic
  mend:
    7: "while hour >= 24:"
  witness: "23 0\n1500\n"
carry_after_wrap.java:
  mistake: The hours wrap around before the carry from the minutes is added.
  verdict: WA
  cause: logic
  mend:
    14: "            h = (h + 1) % 24;"
  witness: "23 59\n1\n"
