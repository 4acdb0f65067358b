"""Many questions at once.

batch         answering them in order, here or on any executor
sweeps        the questions that one with `each` stands for
tasks         one of them, with whatever goes wrong as its answer
worker_files  the files that it names, as a worker must find them
abandoning    how it learns that nobody waits for it any more
workers       processes that fail one at a time
"""
