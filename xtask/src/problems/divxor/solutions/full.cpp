// Score: 100
// Start with each divisor's cell holding the divisor itself. For each prime p of n, go up the sorted
// list and XOR the cell of d / p into the cell of d. After the last prime, the cell of d has taken
// in each divisor of d exactly once. O(k * (log(k) + primes)).
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    long long n, k;
    std::cin >> n >> k;
    std::vector<long long> given(k);
    for (long long& d : given) std::cin >> d;
    std::vector<long long> sorted = given;
    std::sort(sorted.begin(), sorted.end());

    // The smallest divisor above 1 of what is left of n is always a prime.
    std::vector<long long> primes;
    long long rest = n;
    for (long long d : sorted) {
        if (d == 1 || rest % d != 0) continue;
        primes.push_back(d);
        while (rest % d == 0) rest /= d;
    }

    std::vector<long long> cell = sorted;
    for (long long p : primes) {
        int below = 0;  // the place of d / p, which only ever moves up
        for (int i = 0; i < k; i++) {
            if (sorted[i] % p != 0) continue;
            while (sorted[below] * p < sorted[i]) below++;
            cell[i] ^= cell[below];
        }
    }

    for (int i = 0; i < k; i++) {
        int place = std::lower_bound(sorted.begin(), sorted.end(), given[i]) - sorted.begin();
        std::cout << cell[place] << (i + 1 < k ? ' ' : '\n');
    }
}
