"""`concurrent.futures` and `multiprocessing`, with each task run at once, on the bot's budget.

A task meant for another process gets copies of its arguments, as it would through a pipe.
"""

import concurrent.futures as futures
import copy
import os
import queue
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType, SimpleNamespace
from typing import Any, Self

Function = Callable[..., Any]


class ThreadPoolExecutor(futures.Executor):
    copies = False

    def __init__(
        self,
        max_workers: int | None = None,
        _context: Any = None,
        initializer: Function | None = None,
        initargs: Iterable[Any] = (),
        **_: Any,
    ) -> None:
        if initializer:
            initializer(*(copy.deepcopy(initargs) if self.copies else initargs))

    def submit(self, function: Function, /, *args: Any, **kwargs: Any) -> futures.Future[Any]:
        future: futures.Future[Any] = futures.Future()
        try:
            if self.copies:
                function, args, kwargs = copy.deepcopy((function, args, kwargs))
            future.set_result(function(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class ProcessPoolExecutor(ThreadPoolExecutor):
    copies = True


def as_completed(tasks: Iterable[Any], timeout: float | None = None) -> Iterator[Any]:
    """In the order given. The original follows addresses in memory."""
    return iter(dict.fromkeys(tasks))


class AsyncResult:
    def __init__(
        self, work: Function, callback: Function | None = None, on_error: Function | None = None
    ) -> None:
        self._future = ThreadPoolExecutor().submit(work)
        if callback and self.successful():
            callback(self.get())
        elif on_error and not self.successful():
            on_error(self._future.exception())

    def get(self, timeout: float | None = None) -> Any:
        return self._future.result()

    def wait(self, timeout: float | None = None) -> None:
        pass

    def ready(self) -> bool:
        return True

    def successful(self) -> bool:
        return self._future.exception() is None


class Pool:
    executor: type[ThreadPoolExecutor] = ProcessPoolExecutor

    def __init__(
        self,
        processes: int | None = None,
        initializer: Function | None = None,
        initargs: Iterable[Any] = (),
        maxtasksperchild: int | None = None,
    ) -> None:
        self._executor = self.executor(initializer=initializer, initargs=initargs)

    def apply(self, func: Function, args: Iterable[Any] = (), kwds: Any = None) -> Any:
        return self._executor.submit(func, *args, **(kwds or {})).result()

    def starmap(self, func: Function, iterable: Any, chunksize: Any = None) -> list[Any]:
        return [self.apply(func, args) for args in iterable]

    def map(self, func: Function, iterable: Any, chunksize: Any = None) -> list[Any]:
        return list(self.imap(func, iterable))

    def imap(self, func: Function, iterable: Any, chunksize: Any = None) -> Iterator[Any]:
        return (self.apply(func, (item,)) for item in iterable)

    imap_unordered = imap

    def apply_async(
        self,
        func: Function,
        args: Iterable[Any] = (),
        kwds: Any = None,
        callback: Function | None = None,
        error_callback: Function | None = None,
    ) -> AsyncResult:
        return AsyncResult(lambda: self.apply(func, args, kwds), callback, error_callback)

    def starmap_async(
        self,
        func: Function,
        iterable: Any,
        chunksize: Any = None,
        callback: Function | None = None,
        error_callback: Function | None = None,
    ) -> AsyncResult:
        return AsyncResult(lambda: self.starmap(func, iterable), callback, error_callback)

    def map_async(self, func: Function, iterable: Any, *args: Any, **kwargs: Any) -> AsyncResult:
        return self.starmap_async(func, ((item,) for item in iterable), *args, **kwargs)

    def __enter__(self) -> Self:
        return self

    def close(self, *_: Any) -> None:
        pass

    __exit__ = join = terminate = close


class ThreadPool(Pool):
    executor = ThreadPoolExecutor


class Process(threading.Thread):
    def start(self) -> None:
        state = vars(self)
        state.update(copy.deepcopy({name: state[name] for name in ("_args", "_kwargs")}))
        super().start()

    @property
    def exitcode(self) -> int | None:
        return None if self.is_alive() else 0

    def terminate(self) -> None:
        vars(self)["_target"] = None

    kill = close = terminate


def _shared(base: type, **members: Any) -> Any:
    """A type whose objects stay the same objects when a task's arguments are copied."""
    return type(base.__name__, (base,), {"__deepcopy__": lambda self, memo: self, **members})


def _do_nothing(*_: Any, **__: Any) -> None:
    pass


_LOCKABLE: dict[str, Any] = {"get_lock": lambda self: threading.RLock()}
_Cell, _List = _shared(SimpleNamespace, **_LOCKABLE), _shared(list, **_LOCKABLE)
_Queue = _shared(queue.Queue, close=_do_nothing, join_thread=_do_nothing)

_SHARED: dict[str, Any] = {
    "Array": lambda kind, size, **_: _List([0] * size if isinstance(size, int) else size),
    "Event": _shared(threading.Event),
    "Lock": _shared(threading.Lock),
    "Queue": _Queue,
    "Semaphore": _shared(threading.Semaphore),
    "Value": lambda kind, value=0, **_: _Cell(value=value),
}


class Manager(SimpleNamespace):
    def __init__(self) -> None:
        super().__init__(_SHARED, dict=_shared(dict), list=_List, Namespace=_Cell, Pool=Pool)

    def __enter__(self) -> Self:
        return self

    __exit__ = shutdown = _do_nothing


def _add_module(name: str, **members: Any) -> ModuleType:
    def missing(member: str) -> Any:
        raise AttributeError(f"{name}.{member} is not available in the arena")

    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members, __path__=[], __getattr__=missing, __all__=list(members))
    return module


def install() -> None:
    _add_module("concurrent.futures.thread", ThreadPoolExecutor=ThreadPoolExecutor)
    _add_module("concurrent.futures.process", ProcessPoolExecutor=ProcessPoolExecutor)
    vars(futures).update(
        ThreadPoolExecutor=ThreadPoolExecutor,
        ProcessPoolExecutor=ProcessPoolExecutor,
        as_completed=as_completed,
    )
    common = _SHARED | {"JoinableQueue": _Queue, "SimpleQueue": _Queue, "Manager": Manager}
    _add_module(
        "multiprocessing",
        **common,
        Pool=Pool,
        Process=Process,
        TimeoutError=TimeoutError,
        cpu_count=os.cpu_count,
        current_process=lambda: SimpleNamespace(name="MainProcess", pid=1),
        freeze_support=_do_nothing,
        get_context=lambda method=None: sys.modules["multiprocessing"],
        set_start_method=_do_nothing,
        pool=_add_module("multiprocessing.pool", Pool=Pool, ThreadPool=ThreadPool),
        dummy=_add_module(
            "multiprocessing.dummy", **common, Pool=ThreadPool, Process=threading.Thread
        ),
    )
