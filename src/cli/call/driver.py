"""Answers each line of standard input with a function. The last arguments are NAME and FILE."""

# Running any code and surviving any error is the job, and the streams last as long as the process.
# ruff: noqa: BLE001, S102, SIM115

import io
import os
import sys
import types


def show_error() -> None:
    """Prints the exception in hand, without the driver's own frame."""
    import traceback  # Slow to import, and seldom needed.

    kind, error, trace = sys.exc_info()
    traceback.print_exception(kind, error, trace and trace.tb_next)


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
    os.dup2(2, 1)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")

    path = os.path.realpath(file)
    sys.argv = [file]
    sys.path = [os.path.dirname(path), *filter(None, sys.path)]
    module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), vars(module))
    except SystemExit:
        pass
    except BaseException:  # The file's own tests may fail after the function is defined.
        show_error()

    try:
        function = compile(name, "NAME", "eval")
        if not callable(eval(function, vars(module))):
            raise TypeError("it cannot be called")
    except Exception as error:
        advice = "Name one that its top level defines before any exit or error, such as solve."
        print(f"{file} has no function {name}: {error}\n{advice}", file=sys.stderr)
        return 2

    try:
        for line in inputs:
            answer = eval(function, vars(module))(line.rstrip("\n"))
            if isinstance(answer, types.CoroutineType):
                import asyncio

                answer = asyncio.run(answer)
            if answer is None:
                print(f"{name} returned None. It must return its answer.", file=sys.stderr)
                return 1
            answers.write(text_of(answer) + "\n")
    except BrokenPipeError:
        return 1
    except BaseException:
        show_error()
        return 1
    return 0


# An ordinary exit would run the file's exit handlers, and wait for its threads.
os._exit(main(*sys.argv[-2:]))
