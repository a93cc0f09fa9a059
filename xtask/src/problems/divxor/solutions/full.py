# Score: 100
# Start with each divisor's cell holding the divisor itself. For each prime p of n, XOR the cell of
# d // p into the cell of d, from low powers of p to high. After the last prime, the cell of d has
# taken in each divisor of d exactly once. O(k * (log(k) + primes)).
import sys


def main():
    n, k, *given = map(int, sys.stdin.read().split())

    # List the divisors afresh, a prime at a time, so that d // p stands a fixed stride before d.
    divisors = [1]
    stride_of = {}
    rest = n
    for p in sorted(given)[1:]:
        # The smallest divisor above 1 of what is left of n is always a prime.
        if rest % p != 0:
            continue
        stride = len(divisors)
        stride_of[p] = stride
        while rest % p == 0:
            rest //= p
            divisors += [d * p for d in divisors[-stride:]]

    cell = divisors.copy()
    for p, stride in stride_of.items():
        for i, d in enumerate(divisors):
            if d % p == 0:
                cell[i] ^= cell[i - stride]

    answer = dict(zip(divisors, cell))
    print(" ".join(str(answer[d]) for d in given))


main()
