// All but the last subtask: it tries every pair of divisors, and gives up when there are too many.
#include <iostream>
#include <vector>

int main() {
    unsigned long long n, k;
    std::cin >> n >> k;
    if (k > 2000) return 0;
    std::vector<unsigned long long> divisors(k);
    for (auto& d : divisors) std::cin >> d;
    for (auto d : divisors) {
        unsigned long long answer = 0;
        for (auto c : divisors)
            if (d % c == 0) answer ^= c;
        std::cout << answer << ' ';
    }
    std::cout << '\n';
}
