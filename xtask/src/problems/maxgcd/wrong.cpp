// Wrong: it bisects on the answer, but a smaller gcd can cost more than a larger one.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    long long n, k;
    std::cin >> n >> k;
    std::vector<long long> a(n);
    long long total = k;
    for (auto& value : a) std::cin >> value, total += value;
    long long low = 1, high = total / n + 1;
    while (high - low > 1) {
        long long g = (low + high) / 2, cost = 0;
        for (long long value : a) cost += (g - value % g) % g;
        (cost <= k ? low : high) = g;
    }
    std::cout << low << '\n';
}
