demo = executable('demo', 'demo.c', dependencies: [icffi, libm])
sum_example = executable('sum', 'sum.c', dependencies: icffi)
device_example = executable('device', 'device.c', dependencies: icffi)
