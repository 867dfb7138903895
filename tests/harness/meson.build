# Shared by the tests and the benchmark. OpenMP keeps the references short on a gigabyte.
harness_needs = [icffi, conform_basics, dependency('openmp'), mpfr]
harness = declare_dependency(
    link_with: static_library(
        'harness',
        'data.c',
        'exact_reference.c',
        'form.c',
        'reference.c',
        'spec.c',
        'trial.c',
        'whole_reference.c',
        c_args: '-ffp-contract=off',
        dependencies: harness_needs,
    ),
    include_directories: '.',
    dependencies: harness_needs,
)
