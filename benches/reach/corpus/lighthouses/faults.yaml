checks_after_product.cpp:
  mistake: The product is compared with 10^18 only after it may have wrapped around.
  verdict: WA
  cause: overflow-64
  mend:
    18: "        if (cur > LIMIT / step) {"
  witness: "3\n1000000000 999999999 11\n"
gcd_of_neighbours.py:
  mistake: Each period is divided by its gcd with the previous period, not with the result so far.
  verdict: WA
  cause: logic
  mend:
    8: "    g = math.gcd(result, a[i])"
  witness: "3\n2 3 2\n"
square_taken_for_prime.java:
  mistake: Trial division stops before the square root, so the square of a prime is taken for a prime.
  verdict: WA
  cause: logic
  mend:
    11: "            for (int p = 2; p * p <= x; p++) {"
  witness: "2\n2 4\n"
