
# Results in words, for commands and pages alike.

time-out-of-range = it must be between 1us and 24h
unreadable-time = write a number and a unit, such as 50ms, 2s or 2m
unreadable-size = write a size of 64KiB or more with its unit, such as 256MiB
memory-too-large = WebAssembly cannot use more than 4GiB
