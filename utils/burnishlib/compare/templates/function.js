// One function: its counts and loops, and SelectionDAG's code beside Burnish's.

function countsOf(fn) {
  const rows = [...METRICS]
    .filter(([metric]) => fn.columns.some((column) => column.metrics[metric]))
    .map(([metric, title]) => [
      title,
      countText(fn, DAG, metric),
      countText(fn, STOCK, metric),
      marked(countText(fn, OURS, metric), cost(fn, DAG, metric)),
    ]);
  return grid("Counts", ["", ...SELECTORS], rows);
}

function opcodesOf(fn) {
  if (!fn.opcodes) return [];
  const title = `Opcodes that differ${fn.opcodes.length ? "" : ": none"}`;
  const headers = ["opcode", SELECTORS[DAG], SELECTORS[OURS], "difference"];
  return fill(grid(title, headers, fn.opcodes), { id: "opcodes" }, []);
}

function loopsOf(fn) {
  const rows = [DAG, OURS, STOCK].flatMap((s) => fn.columns[s].loops.map((loop) => [SELECTORS[s], ...loop]));
  if (!rows.length) return [];
  return fill(grid(LOOP_TABLE.title, ["selector", ...LOOP_TABLE.headers], rows, 2), { id: "loops" }, []);
}

// Gives a column's lines one by one as cells, with each loop's times at its label.
function cellsOf({ listing, loops }, changeClass) {
  const lines = listing.split("\n").values();
  const byLabel = new Map(loops.map((loop) => [`${loop[0]}:`, loop]));
  return (changed) => {
    const line = lines.next().value;
    const facts = byLabel.get(line)?.map((value, index) => `${LOOP_TABLE.headers[index]} ${value}`);
    const note = facts ? html("span", { class: "loop" }, ` loop: ${facts.slice(2, 5).join(", ")}`) : [];
    const kind = line.startsWith(" ") ? "instruction" : "label";
    return html("td", { class: changed ? `${kind} ${changeClass}` : kind }, line.trim(), note);
  };
}

function listingsOf(fn) {
  const [dag, ours] = [fn.columns[DAG], fn.columns[OURS]];
  const [left, right] = [cellsOf(dag, "removed"), cellsOf(ours, "added")];
  // Where one side has no code, the other stands beside the cause.
  const whole = [[[...[dag, ours].map(({ listing }) => listing.split("\n").length), false]]];
  const rowsOf = ([lefts, rights, changed]) =>
    Array.from({ length: Math.max(lefts, rights) }, (_, row) =>
      html("tr", {}, row < lefts ? left(changed) : html("td", {}), row < rights ? right(changed) : html("td", {})),
    );
  const headings = [DAG, OURS].map((selector) => html("th", {}, SELECTORS[selector]));
  const blocks = (fn.blocks ?? whole).map((runs) => html("tbody", {}, runs.flatMap(rowsOf)));
  return html("table", { id: "listings" }, html("thead", {}, html("tr", {}, headings)), blocks);
}

function drawFunction() {
  const fn = chosenFunction();
  if (!fn) return $("#detail").close();
  const rules = Object.entries(fn.rules ?? {}).map(([rule, times]) => `${rule} (${times})`);
  $("#name").textContent = $("#name").title = fn.title;
  $("#place").replaceChildren(`${fn.path} on ${fn.cpu} `, html("span", { class: "worse" }, alarmText(fn)));
  $("#body").replaceChildren(
    html("div", { class: "facts" }, countsOf(fn), opcodesOf(fn), loopsOf(fn)),
    html("p", {}, "Rules that fired: ", fn.rules ? rules.join(", ") || "none" : "not recorded"),
    html("p", { class: "aside" }, "Lines that differ in more than register numbers are marked \u2212 and +."),
    listingsOf(fn),
    html("details", {}, html("summary", {}, "Stock GlobalISel's code"), html("pre", {}, fn.columns[STOCK].listing)),
  );
  if (!$("#detail").open) $("#detail").showModal();
  $("#body").focus();
  $("#body").scrollTop = 0;
}
