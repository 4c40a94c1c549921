upper_end_excluded.cpp:
  mistake: The search for the end of the range stops at B, so a prime B is left out.
  verdict: WA
  cause: logic
  mend:
    19: "        auto to = upper_bound(primes.begin(), primes.end(), b);"
  witness: "1\n2 2\n"
one_is_prime.py:
  mistake: The sieve leaves 1 marked as a prime.
  verdict: WA
  cause: logic
  mend:
    5: "is_prime[0] = is_prime[1] = 0"
  witness: "1\n1 1\n"
table_one_short.java:
  mistake: The tables have 10^6 entries, so locker 10^6 has none.
  verdict: RE
  cause: array-too-small
  mend:
    5: "    static final int SIZE = 1000001;"
  witness: "1\n1 1000000\n"
