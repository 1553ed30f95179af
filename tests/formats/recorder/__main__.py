"""Records what a release must keep working. See "Compatibility" in docs/saves.md."""

import argparse
import json

from gowrules.games import NAMES
from tests.formats.guard.aspects import ASPECTS, digests_of
from tests.formats.guard.schemas import schemas_of, task_names
from tests.formats.guard.store import FOLDERS, STORED, read, tasks_saved, write
from tests.formats.recorder.documents import record_documents
from tests.formats.recorder.games import chosen_games
from tests.formats.recorder.names import public_names
from tests.formats.recorder.pickles import never_pickled, record_pickles


def record_game(folder, game):
    write(folder, "schemas", schemas_of(game))
    write(folder, "games", chosen_games(game))
    unsaved = sorted(task_names(schemas_of(game)["state"]) - tasks_saved(folder))
    (STORED / folder / "unsaved_tasks.json").write_text(json.dumps(unsaved, indent=2) + "\n")
    print(f"Check that no save of {game} can hold: {', '.join(unsaved)}")
    for aspect, digests in digests_of(folder).items():
        write(folder, f"digests/{aspect}", digests)


def record_release(release):
    folders = [f"{release}/{game}" for game in NAMES]
    for game, folder in zip(NAMES, folders, strict=True):
        (STORED / folder / "digests").mkdir(parents=True)
        record_game(folder, game)
        record_documents(folder)
        record_pickles(folder)
    write(release, "names", public_names())
    if missed := never_pickled(folders):
        raise SystemExit(f"Nothing was pickled of: {', '.join(missed)}")


def record_again(folder, aspects):
    digests = digests_of(folder)
    for aspect in aspects:
        if digests[aspect] != read(folder, f"digests/{aspect}"):
            write(folder, f"digests/{aspect}", digests[aspect])
            print(f"Replaced the {aspect} of {folder}.")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.formats.recorder", description=__doc__)
    parser.add_argument("folder", help="a new release's, or with --again, one game's of a release")
    parser.add_argument(
        "--again",
        nargs="+",
        choices=[aspect for aspect in ASPECTS if aspect != "states"],
        help="replace only these digests, after a deliberate change",
    )
    arguments = parser.parse_args()
    if arguments.again:
        if arguments.folder not in FOLDERS:
            parser.error(f"--again takes one of: {', '.join(FOLDERS)}")
        record_again(arguments.folder, arguments.again)
    elif (STORED / arguments.folder).exists():
        parser.error(f"{arguments.folder} exists, and a release is never recorded twice")
    else:
        record_release(arguments.folder)


if __name__ == "__main__":
    main()
