sift_skips_last_child.cpp:
  mistake: Sifting down ignores a right child that is the last item of the heap.
  verdict: WA
  cause: logic
  mend:
    26: "        if (c + 1 <= size && before(c + 1, c)) c++;"
  witness: "6\n1 4\n1 2\n1 3\n1 1\n2\n2\n"
numbered_by_heap_size.py:
  mistake: A ticket is numbered by how many are open, not by how many have been opened.
  verdict: WA
  cause: logic
  mend:
    5: "waiting = []\nopened = 0"
    10: "        opened += 1\n        heappush(waiting, (-int(event[1]), opened))"
  witness: "4\n1 1\n2\n1 1\n2\n"
printf_each_line.java:
  mistake: Each answer is formatted and flushed on its own by System.out.printf.
  verdict: TLE
  cause: slow-io
  mend:
    6: "        BufferedReader sc = new BufferedReader(new InputStreamReader(System.in));\n        StringBuilder out = new StringBuilder();"
    7: "        int q = Integer.parseInt(sc.readLine());"
    11: "            String[] event = sc.readLine().split(\" \");"
    16: "                out.append(open.isEmpty() ? 0 : open.poll()[1]).append('\\n');"
    18: "        }\n        System.out.print(out);"
