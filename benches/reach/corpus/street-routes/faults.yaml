three_factors.cpp:
  mistake: Three remainders are multiplied before the product is reduced.
  verdict: WA
  cause: overflow-64
  mend:
    15: "    return f[n] * power(f[r], P - 2) % P * power(f[n - r], P - 2) % P;"
  witness: "9 9\n1 1\n"
divides_remainders.py:
  mistake: Factorials are divided after they were reduced, in place of multiplying by an inverse.
  verdict: WA
  cause: logic
  mend:
    11: "    return fact[p + q] * pow(fact[p] * fact[q], M - 2, M) % M"
  witness: "7 6\n1 1\n"
negative_difference.java:
  mistake: The difference of two remainders can be negative, and is printed so.
  verdict: WA
  cause: missing-modulo
  mend:
    26: "        System.out.println((result + MOD) % MOD);"
  witness: "18 18\n1 1\n"
