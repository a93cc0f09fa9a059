// Score: 100
// Let T(g) be the sum of ceil(a / g). Raised to multiples of g, the values add up to g * T(g), which
// may be at most total = k + sum. If it is more, nothing above total / T(g) fits either, because T
// never shrinks as g falls. Counting makes T(g) cost max / g steps. O(n + max * log(max)).
#include <iostream>
#include <vector>

const int MAX_VALUE = 300000;

// ceil(a / g) is how many of 0, g, 2g, ... lie below a, so count the values above each of them.
long long quotient_sum(const std::vector<int>& above, long long g) {
    long long sum = 0;
    for (long long x = 0; x < MAX_VALUE; x += g) sum += above[x];
    return sum;
}

int main() {
    std::ios::sync_with_stdio(false);
    long long n, k;
    std::cin >> n >> k;

    long long total = k;
    std::vector<int> above(MAX_VALUE + 1);  // above[x] will be the number of values greater than x
    for (int i = 0; i < n; i++) {
        int a;
        std::cin >> a;
        total += a;
        above[a - 1]++;
    }
    for (int x = MAX_VALUE - 1; x >= 0; x--) above[x] += above[x + 1];

    long long g = total / n;
    while (true) {
        long long quotients = quotient_sum(above, g);
        if (g * quotients <= total) break;
        g = total / quotients;
    }
    std::cout << g << '\n';
}
