// Score: 30
// No value can pass max + k, so neither can the gcd. Try every g from there down, and stop at the
// first for which raising each value to a multiple of g fits the budget. O(n * (max + k)).
#include <algorithm>
#include <iostream>
#include <vector>

bool affordable(const std::vector<long long>& values, long long budget, long long g) {
    for (long long a : values) {
        budget -= (g - a % g) % g;
        if (budget < 0) return false;
    }
    return true;
}

int main() {
    long long n, k;
    std::cin >> n >> k;
    std::vector<long long> values(n);
    for (long long& a : values) std::cin >> a;

    long long g = *std::max_element(values.begin(), values.end()) + k;
    while (!affordable(values, k, g)) g--;
    std::cout << g << '\n';
}
