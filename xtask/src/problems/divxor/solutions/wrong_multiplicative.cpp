// Score: 0
// Wrong: it multiplies the answers for the prime powers of d, as one may for the sum of divisors.
// But multiplication does not distribute over XOR: 2 gives 3 and 7 gives 6, yet 14 gives 10.
#include <algorithm>
#include <iostream>
#include <vector>

using Number = unsigned long long;

int main() {
    std::ios::sync_with_stdio(false);
    Number n;
    int k;
    std::cin >> n >> k;
    std::vector<Number> given(k);
    for (Number& d : given) std::cin >> d;
    std::vector<Number> sorted = given;
    std::sort(sorted.begin(), sorted.end());

    std::vector<Number> primes;
    Number rest = n;
    for (Number d : sorted) {
        if (d == 1 || rest % d != 0) continue;
        primes.push_back(d);
        while (rest % d == 0) rest /= d;
    }

    for (int i = 0; i < k; i++) {
        Number answer = 1;
        for (Number p : primes) {
            Number power = 1;
            Number xor_of_powers = 1;
            for (Number left = given[i]; left % p == 0; left /= p) {
                power *= p;
                xor_of_powers ^= power;
            }
            answer *= xor_of_powers;
        }
        std::cout << answer << (i + 1 < k ? ' ' : '\n');
    }
}
