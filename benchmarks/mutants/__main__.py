"""Puts a seeded sample of small faults into a copy of the project, one at a time, and counts those that tests catch."""

import hashlib
import json
import multiprocessing
import os
import shutil
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, gettempdir

import click

from benchmarks.mutants.forking import copy_project, run_pytest, warm_up
from benchmarks.mutants.operators import Mutant, every_mutant
from benchmarks.mutants.survey import Survey, surveyed
from benchmarks.mutants.trial import tried

CONTROL = Mutant("companion/engine/play.py", 1, 1, 0, 0, "")
"""Changes nothing, so it must not be caught."""


def notes_folder(project, paths):
    """Returns the folder for the survey and the verdicts, which hold only for this very code and these tests."""
    digest = hashlib.sha256(repr(paths).encode())
    for file in sorted(project.rglob("*")):
        digest.update(file.read_bytes() if file.is_file() else b"")
    return Path(gettempdir(), f"powergrid-mutants-{digest.hexdigest()[:12]}")


def in_parallel(work, copies):
    """Calls `work` with each copy, in a process of its own."""
    processes = [multiprocessing.get_context("fork").Process(target=work, args=(copy,)) for copy in copies]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    if any(process.exitcode for process in processes):
        raise click.ClickException("A worker has failed.")


def passing_tests(notes, copies, paths):
    done, partial = notes / "survey", notes / "partial"

    def survey(copy):
        if run_pytest(copy, Survey(partial), paths) not in (0, 1):
            raise SystemExit((copy / "pytest.log").read_text())

    if not done.exists():
        click.echo("Running the tests with no mutant.")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        in_parallel(survey, copies)
        partial.rename(done)
    tests = surveyed(done)
    click.echo(f"{len(tests)} tests took {sum(test['seconds'] for test in tests):.0f} s of processor time.")
    for test in tests:
        if not test["passed"]:
            click.echo(f"Left out, since it does not pass: {test['id']}")
    return [test for test in tests if test["passed"]]


def verdicts(notes, copies, mutants, tests, budget):
    """Returns the verdict on each mutant. Those of an earlier run are kept, unless it ran out of less time."""
    files = {each: notes / hashlib.sha256(repr(each).encode()).hexdigest()[:16] for each in mutants}
    taken = multiprocessing.get_context("fork").Value("i")

    def work(copy):
        while True:
            with taken.get_lock():
                at, taken.value = taken.value, taken.value + 1
            if at >= len(mutants):
                return
            mutant, file = mutants[at], files[mutants[at]]
            found = json.loads(file.read_text()) if file.exists() else None
            if not found or (found["verdict"] == "out of time" and found["budget"] < budget):
                found = {**tried(copy, mutant, tests, budget), "budget": budget}
                file.write_text(json.dumps(found))
            if found["verdict"] != "caught" and mutant != CONTROL:
                diff = mutant.diff((copy / mutant.path).read_bytes())
                click.echo(f"{at}. {found['verdict']}: {mutant.path}:{mutant.line}\n{diff}")

    in_parallel(work, copies)
    return [json.loads(files[each].read_text())["verdict"] for each in mutants]


@click.command(help=f"{__doc__} PATHS limit the tests. A run that was stopped goes on where it was.")
@click.argument("paths", nargs=-1)
@click.option("--seed", default=1, show_default=True)
@click.option("--count", default=200, type=click.IntRange(1), show_default=True, help="The size of the sample.")
@click.option("--budget", default=25, type=click.IntRange(1), show_default=True, help="Processor seconds a mutant.")
@click.option("--jobs", default=os.cpu_count(), type=click.IntRange(1), help="The default is one for each core.")
@click.option("--within", default="", help="Draws only from the files whose path has this text.")
def main(paths, seed, count, budget, jobs, within):
    with TemporaryDirectory() as scratch:
        copies = [copy_project(Path.cwd(), Path(scratch, str(job))) for job in range(jobs)]
        notes = notes_folder(copies[0], paths)
        population = [mutant for mutant in every_mutant(copies[0]) if within in mutant.path]
        if not population:
            raise click.UsageError("No file of the rules fits. Run this from the project's root.")
        sample = Random(seed).sample(population, min(count, len(population)))
        click.echo(f"{len(sample)} of {len(population)} mutants, by seed {seed}. The results are kept in {notes}.")
        warm_up()
        tests = passing_tests(notes, copies, paths)
        control, *found = verdicts(notes, copies, [CONTROL, *sample], tests, budget)
    if control not in ("survived", "out of time"):
        raise click.ClickException("A test failed with no mutant, so this run shows nothing.")
    click.echo(", ".join(f"{verdict}: {count}" for verdict, count in Counter(found).most_common()))
    click.echo(f"The tests caught {found.count('caught') / len(found):.1%}, and did not catch the control.")


if __name__ == "__main__":
    main()
