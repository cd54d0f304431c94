"""Uses pools, processes and threads in the usual ways."""

import concurrent.futures as futures
import contextlib
import multiprocessing
import queue
import signal
import threading
import time
from multiprocessing.pool import ThreadPool

import tournoi


def spoil(jeu, index):
    jeu[0] += 1
    return jeu[0] + index


def pools(jeu):
    with multiprocessing.Pool(multiprocessing.cpu_count() - 1) as pool:
        assert pool.starmap(spoil, [(jeu, 0), (jeu, 1)]) == [1, 2]
        assert pool.apply_async(spoil, (jeu, 5)).get(timeout=1) == 6
        assert pool.map_async(abs, [-1]).get() == list(pool.imap_unordered(abs, [-1])) == [1]
    with futures.ProcessPoolExecutor() as pool:
        tasks = [pool.submit(spoil, jeu, index) for index in range(3)]
        assert sorted(task.result() for task in futures.as_completed(tasks)) == [1, 2, 3]
        assert len(futures.wait(tasks).done) == 3
        assert isinstance(pool.submit(divmod, 1, 0).exception(), ZeroDivisionError)
    results = multiprocessing.Queue()
    process = multiprocessing.Process(
        target=lambda out, j: out.put(spoil(j, 0)), args=(results, jeu)
    )
    process.start()
    assert results.get() == 1 and jeu[0] == 0
    process.join()
    with futures.ThreadPoolExecutor(4) as pool, ThreadPool() as threads:
        assert (
            list(pool.map(spoil, [jeu, jeu], [0, 0])) == [1, 2]
            and threads.apply(spoil, (jeu, 0)) == 3
        )


def workers():
    tasks, done, lock = queue.Queue(), [], threading.Lock()

    def work():
        while True:
            item = tasks.get()
            with lock:
                done.append(item)
            tasks.task_done()

    for _ in range(3):
        threading.Thread(target=work, daemon=True).start()
    for item in range(5):
        tasks.put(item)
    tasks.join()
    tasks.put(done.pop())
    tasks.join()
    thread = threading.Thread(target=done.append, args=(5,))
    thread.start()
    thread.join()
    assert done == [0, 1, 2, 3, 4, 5] and not thread.is_alive()


def timers():
    stop, began = [], time.time()
    threading.Timer(0.005, stop.append, [True]).start()
    unused = threading.Timer(60, stop.clear)
    unused.start()
    while not stop:
        pass
    unused.cancel()
    assert 0.005 <= time.time() - began < 0.01


def alarm():
    def ring(number, frame):
        raise TimeoutError

    signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, 0.002)
    with contextlib.suppress(TimeoutError):
        while True:
            pass
    signal.alarm(0)


def ia(jeu, joueur):
    pools(jeu)
    workers()
    timers()
    alarm()
    return tournoi.legal_moves()[0]
