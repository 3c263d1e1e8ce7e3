// The benchmark's yardstick: what any process costs.
int main() { return 0; }
