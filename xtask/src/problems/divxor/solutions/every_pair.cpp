// Score: 60
// Every divisor of a listed number is listed too, so try every pair from the list. O(k^2), and no
// n up to 10^9 has more than 1344 divisors.
#include <iostream>
#include <vector>

int main() {
    long long n, k;
    std::cin >> n >> k;
    std::vector<long long> divisors(k);
    for (long long& d : divisors) std::cin >> d;

    for (int i = 0; i < k; i++) {
        long long answer = 0;
        for (long long c : divisors) {
            if (divisors[i] % c == 0) answer ^= c;
        }
        std::cout << answer << (i + 1 < k ? ' ' : '\n');
    }
}
