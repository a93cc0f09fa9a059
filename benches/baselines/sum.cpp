// Adds up a list: the problem that `bench` puts in a folder of tests.
#include <cstdio>

int main() {
    long long sum = 0;
    for (int value; scanf("%d", &value) == 1;) sum += value;
    printf("%lld\n", sum);
}
