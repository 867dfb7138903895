# A file of this name that cannot be loaded hides a real driver further down the path.
configure_file(output: 'libcuda.so.1', configuration: {})
