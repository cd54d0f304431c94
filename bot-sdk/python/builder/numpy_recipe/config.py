"""Takes the place of `numpy.__config__`."""


def show(mode: str = "stdout") -> None:
    """Says how this numpy was built."""
    print("Built for WebAssembly, with no BLAS.")


show_config = show
