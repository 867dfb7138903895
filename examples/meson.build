demo = executable('demo', 'demo.c', dependencies: [icffi, libm])
sum_example = executable('sum', 'sum.c', dependencies: icffi)
