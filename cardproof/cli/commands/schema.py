"""`cardproof schema`."""

import json
import sys

from cardproof.cli.terminal import Exit, complain
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.schemas import json_schema


def print_schema(kind: str | None) -> Exit:
    try:
        schema = json_schema(kind)
    except QuestionError as error:
        complain(str(error))
        return Exit.BAD_INPUT
    # In ASCII, so that no shell's redirection can garble it.
    sys.stdout.write(json.dumps(schema, indent=2) + "\n")
    sys.stdout.flush()
    return Exit.ANSWERED
