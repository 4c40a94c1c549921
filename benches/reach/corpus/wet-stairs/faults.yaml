last_term_unreduced.cpp:
  mistake: The remainder applies only to the last of the three terms, so the sum is never reduced.
  verdict: WA
  cause: missing-modulo
  mend:
    21: "        ways[i] = (ways[i - 1] + ways[i - 2] + ways[i - 3]) % MOD;"
  witness: "40 1\n1\n"
searches_a_list.py:
  mistake: Each step is looked up in a list of the wet ones, which takes N * M time.
  verdict: TLE
  cause: complexity
  mend:
    2: "wet = set(map(int, input().split()))"
second_step_fixed.java:
  mistake: Step 2 starts with two ways even when step 1 is wet.
  verdict: WA
  cause: logic
  mend:
    18: "        if (!bad[2]) d[2] = d[0] + d[1];"
  witness: "2 1\n1\n"
