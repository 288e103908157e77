// The table of all functions, and the lists of the worst and the best.

const alarmText = (fn) => ALARMS.flatMap((kind) => fn.alarms[kind] ?? []).join(", ");
const functionCell = (fn) => [
  html("a", { class: "name", href: addressWith(placeOf(fn)), title: fn.title }, fn.title),
  html("span", { class: "aside path" }, fn.path),
  html("span", { class: "worse alarms" }, alarmText(fn)),
];

function ratioCell(fn, before) {
  const price = cost(fn, before);
  if ("status" in fn.alarms) return marked("lost", Infinity);
  if (price === null) return "-";
  return marked(price === Infinity ? "new" : (price === 1 ? 1 : ratio(fn, OURS, before) ?? 0).toFixed(3), price);
}

const SORTS = new Map([
  ["function", (fn) => fn.title],
  ["file", (fn) => fn.path],
  ...SELECTORS.map((title, selector) => [title, (fn) => count(fn, selector)]),
  ...[DAG, STOCK].map((before) => [`over ${SELECTORS[before]}`, (fn) => cost(fn, before)]),
]);

// A heading sorts one way, then the other, and then gives back the worst first.
function heading(title) {
  const [first, second] = title.startsWith("f") ? ["ascending", "descending"] : ["descending", "ascending"];
  const now = state.sort === title ? state.order : "";
  const order = now === first ? second : now === second ? "" : first;
  return html("a", { href: addressWith({ sort: order && title, order }), class: now }, title);
}

function rowOrder() {
  const key = SORTS.get(state.sort);
  if (key) return (a, b) => compareKeys(key(a), key(b), state.order === "descending" ? -1 : 1);
  return worstFirst([ALARMS[0], state.metric, ...ALARMS]);
}

function drawTable() {
  const [name, file, ...numbers] = [...SORTS.keys()].map(heading);
  $("#table thead tr").replaceChildren(
    html("th", { class: "text" }, name, ", ", file),
    ...numbers.map((link) => html("th", { class: "number" }, link)),
  );
  const words = state.filter.toLowerCase().split(/\s+/);
  const all = onThisGpu();
  const shown = all.filter((fn) => {
    const text = [fn.name, fn.title, fn.path, ...Object.keys(fn.rules ?? {})].join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  $("#shown").textContent =
    shown.length || !all.length
      ? `${shown.length} of ${all.length} functions, in ${METRICS.get(state.metric)}`
      : `No function, file or rule matches "${state.filter.trim()}".`;
  const rows = shown.sort(rowOrder()).map((fn) => {
    const cells = [...[DAG, STOCK, OURS].map((s) => countText(fn, s)), ratioCell(fn, DAG), ratioCell(fn, STOCK)];
    const numberCells = cells.map((cell) => html("td", { class: "number" }, cell));
    return html("tr", {}, html("td", { class: "text" }, functionCell(fn)), numberCells);
  });
  $("#table tbody").replaceWith(html("tbody", {}, rows));
}

function drawExtremes() {
  const ranked = onThisGpu().sort(worstFirst(["status"]));
  const lists = {
    Worst: ranked.filter((fn) => "status" in fn.alarms || cost(fn) > 1),
    Best: ranked.filter((fn) => (cost(fn) ?? 1) < 1).reverse(),
  };
  const tables = Object.entries(lists).map(([word, all]) => {
    const rows = all
      .slice(0, TOP)
      .map((fn) => [functionCell(fn), countText(fn, DAG), countText(fn, OURS), ratioCell(fn, DAG)]);
    const extent = all.length > TOP ? ` (${TOP} of ${all.length})` : all.length ? "" : ": none";
    const headers = ["function", SELECTORS[DAG], SELECTORS[OURS], "ratio"];
    const list = grid(`${word} by ${METRICS.get(state.metric)}${extent}`, headers, rows);
    return fill(list, { id: word.toLowerCase() }, []);
  });
  $("#extremes").replaceChildren(...tables);
}
