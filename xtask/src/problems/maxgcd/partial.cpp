// Subtask 1 only: it tries every way to spend the budget, and gives up on anything larger.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

std::vector<long long> a;

long long best(size_t i, long long k, long long g) {
    if (i == a.size()) return g;
    long long result = 0;
    for (long long raise = 0; raise <= k; raise++)
        result = std::max(result, best(i + 1, k - raise, std::gcd(g, a[i] + raise)));
    return result;
}

int main() {
    long long n, k;
    std::cin >> n >> k;
    if (n > 6 || k > 20) return 0;
    a.resize(n);
    for (auto& value : a) std::cin >> value;
    std::cout << best(0, k, 0) << '\n';
}
