int_prefix.cpp:
  mistake: The prefix sums reach 10^11 but are kept in int.
  verdict: WA
  cause: overflow-32
  mend:
    5: "long long psum[100005];"
sums_each_slice.py:
  mistake: Every question adds up its whole range again.
  verdict: TLE
  cause: complexity
  mend:
    7: "    rain = [0] + list(map(int, read().split()))\n    for i in range(1, len(rain)):\n        rain[i] += rain[i - 1]"
    11: "        answers.append(rain[int(right)] - rain[int(left) - 1])"
prints_each_line.java:
  mistake: Each of the 500,000 answers is formatted and written by its own unbuffered call.
  verdict: TLE
  cause: slow-io
  mend:
    17: "        }\n        StringBuilder sb = new StringBuilder();"
    21: "            sb.append(total[r] - total[l - 1]).append('\\n');"
    22: "        }\n        System.out.print(sb);"
