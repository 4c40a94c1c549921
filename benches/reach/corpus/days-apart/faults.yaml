no_400_rule.cpp:
  mistake: Multiples of 400 are not taken as leap years.
  verdict: WA
  cause: logic
  mend:
    7: "    return (y % 4 == 0 && y % 100 != 0) || y % 400 == 0;"
  witness: "2000 2 28\n2000 3 1\n"
shared_month_list.py:
  mistake: The list of month lengths is not copied, so February keeps 29 days for the second date.
  verdict: WA
  cause: logic
  mend:
    7: "    lengths = MONTHS[:]"
  witness: "2024 3 1\n2025 3 1\n"
leap_day_too_early.java:
  mistake: The leap day is already added to dates in February.
  verdict: WA
  cause: logic
  mend:
    24: "            if (isLeap(year) && month > 2) total[k]++;"
  witness: "2024 1 28\n2024 2 1\n"
