
# Results in words, for commands and pages alike.

time-out-of-range = il faut une durée entre 1us et 24h
unreadable-time = écrivez un nombre et une unité, comme 50ms, 2s ou 2m
unreadable-size = écrivez une taille d’au moins 64KiB avec son unité, comme 256MiB
memory-too-large = WebAssembly ne peut pas utiliser plus de 4GiB
