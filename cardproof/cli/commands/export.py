"""`cardproof export`."""

from cardproof.cli.answering import Options
from cardproof.cli.commands.ask import prepared
from cardproof.cli.terminal import Exit, complain, say, worst
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.batches.tasks import failure
from cardproof.queries.exporting import export
from cardproof.queries.reading.streams import open_entries


def export_file(file: str, cases: bool, options: Options) -> Exit:
    codes: set[Exit] = set()
    try:
        for entry in prepared([open_entries(file)], options):
            try:
                entry.check()
                script = export(entry.item.value, cases=cases, cards=options.cards, timeout=options.timeout)
            except QuestionError as error:
                complain(failure(error, entry).summary)
                codes.add(Exit.BAD_INPUT)
            except TimeoutError as error:
                complain(f"{entry.place()}: {error}")
                codes.add(Exit.GAVE_UP)
            else:
                if Exit.ANSWERED in codes:
                    say("(reset)")
                print(script, end="", flush=True)
                codes.add(Exit.ANSWERED)
    except QuestionError as error:
        complain(str(error))
        return Exit.BAD_INPUT
    return worst(codes)
