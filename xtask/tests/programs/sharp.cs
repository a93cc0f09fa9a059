using System;

class Program {
    static long Next() {
        long value = 0;
        for (int c = input.ReadByte(); c >= '0'; c = input.ReadByte()) value = value * 10 + c - '0';
        return value;
    }

    static System.IO.Stream input = new System.IO.BufferedStream(Console.OpenStandardInput());

    static void Main() {
        long n = Next(), total = Next(), top = 0;
        var upTo = new long[300001];
        for (int i = 0; i < n; i++) {
            long a = Next();
            upTo[a]++;
            total += a;
            top = Math.Max(top, a);
        }
        for (int x = 1; x <= top; x++) upTo[x] += upTo[x - 1];
        for (long g = total / n, quotients; ; g = total / quotients) {
            quotients = 0;
            for (long x = 0; x < top; x += g) quotients += n - upTo[x];
            if (g * quotients <= total) {
                Console.WriteLine(g);
                return;
            }
        }
    }
}
