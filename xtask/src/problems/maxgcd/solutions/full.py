# Score: 100
# Let T(g) be the sum of ceil(a / g). Raised to multiples of g, the values add up to g * T(g), which
# may be at most total = k + sum. If it is more, nothing above total // T(g) fits either, because T
# never shrinks as g falls. Counting makes T(g) cost max / g steps. O(n + max * log(max)).
import sys


def main():
    n, k, *values = map(int, sys.stdin.read().split())
    total = k + sum(values)
    largest = max(values)

    above = [0] * (largest + 1)  # above[x] will be the number of values greater than x
    for a in values:
        above[a - 1] += 1
    for x in reversed(range(largest)):
        above[x] += above[x + 1]

    g = total // n
    while True:
        # ceil(a / g) is how many of 0, g, 2g, ... lie below a, so count the values above each.
        quotients = sum(above[::g])
        if g * quotients <= total:
            break
        g = total // quotients
    print(g)


main()
