/* The benchmark without PyTorch. */
#include "bench.h"

int main(int argc, char **argv) {
    return run_benchmark(argc, argv, NULL);
}
