"""The types of `builder/shim`."""

from collections.abc import Callable

def show_this_machine() -> None: ...
def on_large_stack[*Arguments, Result](
    function: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result: ...
