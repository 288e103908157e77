"""List the rules, with their stages, identities, proof status and firings on the corpora.

A rule's name is what -burnish-disable-rule and -burnish-only-rule take, and what its remarks say.
"""

import argparse
import dataclasses
import json

from ..rules import catalog, firings, reference


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="RULE", help="list only these")
    parser.add_argument(
        "--format",
        choices=["text", "markdown", "json"],
        default="text",
        help="markdown is the page docs/rules.md (default: text)",
    )


def run(options: argparse.Namespace) -> int:
    rules = catalog.load(options.names)
    fired = firings.load()
    if options.format == "json":
        entries = [dataclasses.asdict(r) | {"firings": fired.rules.get(r.name)} for r in rules]
        print(json.dumps(entries, indent=1))
    else:
        render = reference.page if options.format == "markdown" else reference.listing
        print(render(rules, fired), end="")
    return 0
