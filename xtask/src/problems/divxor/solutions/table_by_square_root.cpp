// Score: 25
// Make a table of the answer for every x up to n. The divisors of x come in pairs c and x / c, so
// trying c up to the square root finds them all. O(n * sqrt(n)).
#include <iostream>
#include <vector>

int main() {
    long long n, k;
    std::cin >> n >> k;

    std::vector<int> table = {0};
    for (int x = 1; x <= n; x++) {
        int answer = 0;
        for (int c = 1; c * c <= x; c++) {
            if (x % c != 0) continue;
            answer ^= c;
            if (c * c != x) answer ^= x / c;  // the root of a square is its own partner
        }
        table.push_back(answer);
    }

    for (int i = 0; i < k; i++) {
        long long d;
        std::cin >> d;
        std::cout << table[d] << (i + 1 < k ? ' ' : '\n');
    }
}
