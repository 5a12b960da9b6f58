"""Answers each line of standard input with a function. The last arguments are NAME and FILE."""

# Running any code and surviving any error is the job, and the streams last as long as the process.
# ruff: noqa: BLE001, S102, SIM115

import sys

sys.path[:] = filter(None, sys.path)  # A file in the current folder must not pass for a module.

import contextlib
import io
import os
import tempfile
import types

ERRORS = open(os.dup(2), "w", buffering=1, encoding="utf-8", errors="backslashreplace")


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        with contextlib.suppress(Exception):  # The file may have closed it.
            stream.flush()


def print_to(descriptor: int) -> None:
    flush()
    os.dup2(descriptor, 1)
    os.dup2(descriptor, 2)


def fail(status: int, error: "BaseException | None", *lines: str) -> int:
    import traceback  # Slow to import, and seldom needed.

    flush()
    if error is not None:
        trace = error.__traceback__  # Its first frame is the driver's own.
        traceback.print_exception(type(error), error, trace and trace.tb_next, file=ERRORS)
    ERRORS.writelines(f"{line}\n" for line in lines)
    return status


def load(path: str) -> "tuple[dict[str, object], BaseException | None]":
    """Runs the file, and returns its names and the error that stopped it, if any."""
    root = folder = os.path.dirname(path)
    parts: list[str] = []
    while os.path.basename(root).isidentifier() and os.path.isfile(f"{root}/__init__.py"):
        root, part = os.path.split(root)
        parts.insert(0, part)
    sys.path = [root, folder, *sys.path]
    stem = os.path.splitext(os.path.basename(path))[0].replace(".", "_")
    module = types.ModuleType(".".join([*parts, stem]))
    module.__file__, module.__package__ = path, ".".join(parts)
    try:
        if parts:
            __import__(module.__package__)
        sys.modules.setdefault(module.__name__, module)
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), vars(module))
    except BaseException as error:
        return vars(module), error
    return vars(module), None


def line_of(stop: BaseException, names: "dict[str, object]") -> "int | None":
    """The line at which loading stopped, or None if the file or a module could not be loaded."""
    import traceback

    frames = traceback.walk_tb(stop.__traceback__)
    tops = [(at.f_globals is names, line) for at, line in frames if at.f_code.co_name == "<module>"]
    if isinstance(stop, (ImportError, SyntaxError)) or not all(is_own for is_own, _ in tops):
        return None
    return tops[0][1] if tops else None


def text_of(answer: object) -> str:
    if type(answer) is int:
        import decimal  # str() refuses an integer of more than 4,300 digits.

        answer = decimal.Decimal(answer)
    return str(answer).rstrip("\r\n").replace("\n", "\\n")


def main(name: str, file: str) -> int:
    # The file, and any process that it starts, reads nothing and prints to standard error.
    inputs = open(os.dup(0), encoding="utf-8-sig")
    answers = open(os.dup(1), "w", buffering=1, encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")

    # What the file's own tests print would be taken for the output of a failing call.
    held = tempfile.TemporaryFile()
    print_to(held.fileno())
    sys.argv = [file]
    names, stop = load(os.path.realpath(file))
    print_to(ERRORS.fileno())

    def refuse(*lines: str) -> int:
        held.seek(0)
        ERRORS.write(held.read().decode(errors="replace"))
        return fail(2, stop, *lines)

    if stop is not None and not line_of(stop, names):
        return refuse(f"{file} was not judged, because it or a module could not be loaded.")
    try:
        function = compile(name, "NAME", "eval")
        if not callable(eval(function, names)):
            raise TypeError("it cannot be called")
    except Exception as error:
        advice = "Name one that its top level defines before any exit or error, such as solve."
        return refuse(f"{file} has no function {name}: {error}", advice)
    if stop is not None:
        cause = " ".join(f"{type(stop).__name__}: {stop}".split()).rstrip(":")
        ERRORS.write(
            f"doukaku call: {os.path.basename(file)[:60]} stopped loading at line "
            f"{line_of(stop, names)} ({cause[:120]}), so what it had defined by then was judged\n"
        )

    loop = None
    try:
        for line in inputs:
            answer = eval(function, names)(line.rstrip("\n"))
            if isinstance(answer, types.CoroutineType):
                import asyncio

                # A lock or a queue that outlives a call belongs to the loop that first used it.
                loop = loop or asyncio.new_event_loop()
                answer = loop.run_until_complete(answer)
            if answer is None:
                return fail(1, None, f"{name} returned None. It must return its answer.")
            answers.write(text_of(answer) + "\n")
    except BrokenPipeError:
        return 1
    except BaseException as error:
        return fail(1, error)
    flush()
    return 0


# An ordinary exit would run the file's exit handlers, and wait for its threads.
os._exit(main(*sys.argv[-2:]))
