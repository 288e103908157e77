"""A comparison as one self-contained HTML page."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path

import jinja2

from ..document import Heading, Note, Table
from ..toolchain import Selector
from . import alignment, assembly, listings, loops, report, statistics, verdict
from .results import METRIC_TITLES, TIME_TITLES, Outcome, Results

_HEADLINE_METRICS = ("instructions", *TIME_TITLES, "valu", "code_bytes", "vgprs", "sgprs")


def _overview(results: Results) -> Table:
    rows = []
    for cpu, files in results.by_cpu().items():
        for before in (Selector.DAG, Selector.STOCK):
            pairs = statistics.selector_pairs(files, before, Selector.BURNISH)
            geomeans = [statistics.summarize(pairs, m).geomean for m in _HEADLINE_METRICS]
            rows.append([cpu, before.title, len(pairs), *map(report.ratio_text, geomeans)])
    headers = ["GPU", "against", "functions", *(METRIC_TITLES[m] for m in _HEADLINE_METRICS)]
    return Table("Geomeans of Burnish's counts and modelled times", headers, rows, 2)


def _differences(dag: Outcome, ours: Outcome) -> dict[str, object]:
    if dag.listing is None or ours.listing is None:
        return {}
    counts = assembly.opcodes(dag.listing), assembly.opcodes(ours.listing)
    return {
        "blocks": alignment.align(dag.listing, ours.listing),
        "opcodes": report.opcode_rows(*counts),
    }


def _functions(results: Results) -> Iterator[dict[str, object]]:
    for file in results.files:
        for name, ours in file.outcomes(Selector.BURNISH).items():
            dag = file.outcomes(Selector.DAG)[name]
            columns = [
                {
                    "status": outcome.status.value,
                    "metrics": outcome.metrics.dict() if outcome.metrics else {},
                    "listing": listings.listing_text(outcome),
                    "loops": loops.rows(outcome),
                }
                for outcome in (file.outcomes(selector)[name] for selector in Selector)
            ]
            yield {
                "cpu": file.cpu,
                "path": file.path,
                "name": name,
                "title": ours.demangled or name,
                "rules": ours.rules,
                "alarms": dict(verdict.alarms(dag, ours)),
                "columns": columns,
                **_differences(dag, ours),
            }


def as_html(results: Results, views: report.Views) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for kind in (Heading, Note, Table):
        environment.tests[kind.__name__] = kind.__instancecheck__
    # The page's script draws whatever depends on the metric.
    views = dataclasses.replace(views, opcodes=True, rules=True, loops=False, extremes=False)
    by_cpu = results.by_cpu()
    return environment.get_template("page.html").render(
        verdicts={
            cpu: {metric: verdict.sentence(files, metric) for metric in METRIC_TITLES}
            for cpu, files in by_cpu.items()
        },
        preamble=report.preamble(results),
        overview=_overview(results),
        sections={cpu: report.cpu_section(files, views) for cpu, files in by_cpu.items()},
        metrics=METRIC_TITLES,
        first_metric=views.metric,
        top=views.top,
        alarms=list(verdict.ALARM_TITLES),
        selectors=[selector.title for selector in Selector],
        loop_table={"title": loops.TITLE, "headers": loops.HEADERS},
        functions=list(_functions(results)),
    )
