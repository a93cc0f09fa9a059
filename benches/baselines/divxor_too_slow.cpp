// Right, but it tries every number up to each divisor's square root. For timing the judge.
#include <iostream>

int main() {
    long long n, k, d;
    std::cin >> n >> k;
    while (std::cin >> d) {
        long long answer = 0;
        for (long long c = 1; c * c <= d; c++)
            if (d % c == 0) answer ^= c * c == d ? c : c ^ d / c;
        std::cout << answer << ' ';
    }
    std::cout << '\n';
}
