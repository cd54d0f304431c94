"""`threading` without threads: each one runs to its end, as soon as anything waits for it."""

import signal
import sys
import threading
import time
from collections import deque
from typing import Any

from wit_world.imports import turn

# Lines and loop turns between two looks at the threads, while any is waiting to run.
EVENTS_BETWEEN_LOOKS = 500

# A thread cannot be paused when a wait for it times out. It may use this share of the time left,
# so that one with an end gets there, and is then stopped, so that one without does not forfeit.
PATIENCE = 0.8

_real_sleep = time.sleep
_monitoring: Any = vars(sys)["monitoring"]
_TOOL = 3
_waiting: deque[Any] = deque()
_timers: list[Any] = []
_running: list[Any] = []
# Daemons that ended waiting, as on an empty queue. As a last resort, they are run from the top.
_idle_workers: list[Any] = []
# For each wait with a timeout, when the threads that it waits for are stopped.
_wakings: list[float] = []
_events = _jumps = 0


class Stuck(BaseException):
    """Ends a thread that cannot go on without being paused, which nothing here can do."""


def run_waiting() -> None:
    """Runs the threads that have been started, and the timers that are due."""
    _run_due_timers()
    while _waiting:
        _run(_waiting.popleft())


def _run_due_timers() -> None:
    while _timers and (timer := min(_timers, key=lambda one: one.due)).due <= time.monotonic():
        _timers.remove(timer)
        if isinstance(timer, _Alarm):
            timer.ring()
        else:
            timer.interval = 0
            _run(timer)


def _run(thread: Any) -> None:
    _running.append(thread)
    work = {name: vars(thread).get(name) for name in ("_target", "_args", "_kwargs")}
    try:
        thread.run()
    except (Stuck, SystemExit):
        pass
    except Exception as error:
        # As on a real thread, it is printed and the bot goes on.
        threading.excepthook(
            threading.ExceptHookArgs((type(error), error, error.__traceback__, thread))
        )
    finally:
        _running.pop()
        vars(thread).update(work)
        thread._arena_state = "finished"


def _look(*_: Any) -> None:
    """Serves a bot that spins until a thread or a timer sets a flag."""
    global _events, _jumps
    _events, _jumps = _events + 1, 0
    if _events % EVENTS_BETWEEN_LOOKS:
        return
    if _running:
        _run_due_timers()
        if _wakings and _wakings[-1] <= time.monotonic():
            raise Stuck
    else:
        run_waiting()
    if not (_timers or _waiting or _wakings):
        _monitoring.set_events(_TOOL, 0)


def _look_on_a_jump(*_: Any) -> None:
    """Only for a loop on one line: an exception raised at a jump may miss the `try` around it."""
    global _jumps
    if _jumps > 8:
        _look()
        _jumps = 8
    _jumps += 1


def _start(thread: Any) -> None:
    if hasattr(thread, "_arena_state"):
        raise RuntimeError("threads can only be started once")
    thread._arena_state = "alive"
    if isinstance(thread, threading.Timer):
        vars(thread)["due"] = time.monotonic() + thread.interval
        _timers.append(thread)
    else:
        _waiting.append(thread)
    _watch()


def _watch() -> None:
    _monitoring.set_events(_TOOL, _monitoring.events.LINE | _monitoring.events.JUMP)


def _cancel(timer: Any) -> None:
    timer.finished.set()
    timer.due = 0


def _is_alive(thread: Any) -> bool:
    _run_waiting_until(time.monotonic())
    return thread is threading.main_thread() or vars(thread).get("_arena_state") == "alive"


def _join(thread: Any, timeout: float | None = None) -> None:
    if not hasattr(thread, "_arena_state"):
        raise RuntimeError("cannot join thread before it is started")
    _wait_until(lambda: thread._arena_state == "finished", timeout)


def _run_waiting_until(deadline: float | None) -> None:
    if deadline is None:
        return run_waiting()
    _wakings.append(max(deadline, time.monotonic() + PATIENCE * turn.time_left() / 1e9))
    try:
        run_waiting()
    finally:
        _wakings.pop()


def _wait_until(done: Any, timeout: float | None) -> bool:
    deadline = None if timeout is None else time.monotonic() + timeout
    revived = False
    while True:
        if not done():
            _run_waiting_until(deadline)
        if done():
            return True
        if deadline is not None and time.monotonic() >= deadline:
            return False
        wakings = [timer.due for timer in _timers] + ([] if deadline is None else [deadline])
        if wakings:
            _real_sleep(max(1e-6, min(wakings) - time.monotonic()))
        elif _running:
            if _running[-1].daemon:
                _idle_workers.append(_running[-1])
            raise Stuck
        elif _idle_workers and not revived:
            revived = True
            _waiting.extend(_idle_workers)
            _idle_workers.clear()
        else:
            raise RuntimeError(
                "this would wait for ever: in the arena, threads run one after another, "
                "and all have finished or are waiting too"
            )


def _sleep(seconds: float) -> None:
    if (_waiting or _timers) and seconds >= 0:
        _wait_until(lambda: False, seconds)
    else:
        _real_sleep(seconds)


class Lock:
    def __init__(self) -> None:
        self._held = False

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        patience = None if timeout < 0 else timeout
        if self._held and not (blocking and _wait_until(lambda: not self._held, patience)):
            return False
        self._held = True
        return True

    def release(self) -> None:
        if not self._held:
            raise RuntimeError("release unlocked lock")
        self._held = False

    def locked(self) -> bool:
        return self._held

    __enter__ = acquire

    def __exit__(self, *_: Any) -> None:
        self.release()


class _Alarm:
    """`signal.alarm`, with which bots cut a search short. Its handler may raise."""

    NUMBER = 14
    due = 0.0
    handler: Any = None

    def set(self, seconds: float) -> int:
        if self in _timers:
            _timers.remove(self)
        if seconds:
            self.due = time.monotonic() + seconds
            _timers.append(self)
            _watch()
        return 0

    def handle(self, number: int, handler: Any) -> None:
        if number == self.NUMBER:
            self.handler = handler

    def ring(self) -> None:
        if callable(self.handler):
            self.handler(self.NUMBER, None)


def install() -> None:
    _monitoring.use_tool_id(_TOOL, "threads")
    _monitoring.register_callback(_TOOL, _monitoring.events.LINE, _look)
    _monitoring.register_callback(_TOOL, _monitoring.events.JUMP, _look_on_a_jump)
    alarm = _Alarm()
    vars(signal).update(
        SIGALRM=alarm.NUMBER,
        ITIMER_REAL=0,
        alarm=alarm.set,
        setitimer=lambda which, seconds: alarm.set(seconds),
        signal=alarm.handle,
    )
    # Events, queues, semaphores and futures all wait on these locks.
    vars(threading).update(
        Lock=Lock,
        _allocate_lock=Lock,
        current_thread=lambda: _running[-1] if _running else threading.main_thread(),
    )
    for owner, name, function in [
        (threading.Thread, "start", _start),
        (threading.Thread, "join", _join),
        (threading.Thread, "is_alive", _is_alive),
        (threading.Timer, "cancel", _cancel),
        (time, "sleep", _sleep),
    ]:
        setattr(owner, name, function)
