"""Write the files that a student starts an exercise from."""

from argparse import Namespace

from ..._classroom.starter import COMMANDS, starter_files, write_starter
from ..._text import harmless
from ..streams import write


def run(options: Namespace) -> None:
    say, exercise = options.say, options.exercise
    files = starter_files(exercise, options.language, say)
    write_starter(options.folder, files)
    build, start = (line.format(exercise=exercise) for line in COMMANDS[options.language])
    lang = f" --lang {options.lang}" if options.lang else ""
    write(say("starter-written", folder=harmless(options.folder), files=", ".join(files)))
    write(say("starter-next"))
    write(
        "  " + " && ".join(filter(None, [build, f"pokercrush check {exercise}{lang} -- {start}"]))
    )
