// Score: 40
// Only divisors of n can divide a divisor of n. So take each listed c, and XOR it into the table
// at all of its multiples. O(n * log(log(n))) time, but the table needs a cell for each number.
#include <cassert>
#include <iostream>
#include <vector>

const int MAX_N = 10000000;  // 40 MB; the next subtask would need 4 GB

int main() {
    long long n, k;
    std::cin >> n >> k;
    assert(n <= MAX_N);
    std::vector<int> divisors(k);
    for (int& d : divisors) std::cin >> d;

    std::vector<int> table(n + 1);
    for (int c : divisors) {
        for (int multiple = c; multiple <= n; multiple += c) table[multiple] ^= c;
    }

    for (int i = 0; i < k; i++) std::cout << table[divisors[i]] << (i + 1 < k ? ' ' : '\n');
}
