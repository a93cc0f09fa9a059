// Wrong: it pairs each divisor c with d / c, so the root of a square cancels itself.
#include <iostream>

int main() {
    long long n, k, d;
    std::cin >> n >> k;
    if (n > 1000000000) return 0;
    while (std::cin >> d) {
        long long answer = 0;
        for (long long c = 1; c * c <= d; c++)
            if (d % c == 0) answer ^= c ^ d / c;
        std::cout << answer << ' ';
    }
    std::cout << '\n';
}
