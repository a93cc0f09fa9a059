// Score: 0
// Wrong: it bisects on the answer, but a smaller gcd can cost more than a larger one.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    long long n, k;
    std::cin >> n >> k;
    long long total = k;
    std::vector<long long> values(n);
    for (long long& a : values) {
        std::cin >> a;
        total += a;
    }

    long long affordable = 1;
    long long too_dear = total / n + 1;
    while (too_dear - affordable > 1) {
        long long g = (affordable + too_dear) / 2;
        long long cost = 0;
        for (long long a : values) cost += (g - a % g) % g;
        if (cost <= k) {
            affordable = g;
        } else {
            too_dear = g;
        }
    }
    std::cout << affordable << '\n';
}
