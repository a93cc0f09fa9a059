// Score: 10
// Make a table of the answer for every x up to n, by trying every number up to x. O(n^2).
#include <iostream>
#include <vector>

int main() {
    long long n, k;
    std::cin >> n >> k;

    std::vector<long long> table = {0};
    for (long long x = 1; x <= n; x++) {
        long long answer = 0;
        for (long long c = 1; c <= x; c++) {
            if (x % c == 0) answer ^= c;
        }
        table.push_back(answer);
    }

    for (int i = 0; i < k; i++) {
        long long d;
        std::cin >> d;
        std::cout << table[d] << (i + 1 < k ? ' ' : '\n');
    }
}
