"""How this package compiles its kernels."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import ParamSpec, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

P = ParamSpec("P")
R = TypeVar("R")


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile a function that Python calls. It releases the GIL, and is cached on disk.

    Numba drops a cached kernel when its own file changes, but not when a helper in another file
    does. It names the cache after the function, so the name takes a digest of all those files.
    """
    function.__qualname__ += f"_{_source_digest()}"
    compiled = njit(nogil=True)(function)
    with suppress(RuntimeError):  # With nowhere to write a cache, each start compiles.
        compiled.enable_caching()
    return cast(Callable[P, R], compiled)


def helper(function: Callable[P, R]) -> Callable[P, R]:
    """Let kernels call a function. It is compiled and cached as a part of each of them."""
    return register_jitable(function)


def leaf(function: Callable[P, R]) -> Callable[P, R]:
    """A helper that neither makes nor returns an array, and so need not count references."""
    return register_jitable(_nrt=False)(function)


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """A leaf that is merged into its caller's loop."""
    return register_jitable(_nrt=False, forceinline=True)(function)


@cache
def _source_digest() -> str:
    package = Path(__file__).parent
    shared = [package / name for name in ("simd.py", "scoring.py", "search/cost.py")]
    search = (path.read_bytes() for path in sorted(package.glob("search/*.py")))
    compiled = [source for source in search if b"solver.kernel" in source]
    return sha256(b"".join([*map(Path.read_bytes, shared), *compiled])).hexdigest()[:8]
