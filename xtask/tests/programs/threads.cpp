// Answers the first sample after eight threads have each allocated, and then takes 200 MB.
#include <cstdio>
#include <thread>
#include <vector>

int main() {
    std::vector<std::thread> threads;
    std::vector<std::vector<int>> parts(8);
    for (auto& part : parts) threads.emplace_back([&part] { part.assign(100, 5); });
    for (auto& thread : threads) thread.join();
    std::vector<int> large(50000000, parts[7][0]);
    printf("%d\n", *(volatile int*)&large.back());
}
