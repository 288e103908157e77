// Names come from the user's IR: they only ever enter the page as text nodes.
const [DAG, STOCK, OURS] = [0, 1, 2];
const $ = (selector) => document.querySelector(selector);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS($("#plot").namespaceURI, tag), attributes, children);

function clickable(node, action) {
  node.addEventListener("click", action);
  return node;
}

const count = (fn, selector) => fn.columns[selector].metrics[$("#metric").value] ?? null;
const ratio = (fn, after, before) =>
  count(fn, after) && count(fn, before) ? count(fn, after) / count(fn, before) : null;
const onThisGpu = () => FUNCTIONS.filter((fn) => fn.cpu === $("#cpu").value);

function loopTable({ loops }) {
  if (!loops.length) return html("div", {});
  const row = (tag, cells) =>
    html("tr", {}, ...cells.map((cell, index) => html(tag, { class: index ? "number" : "" }, cell)));
  const rows = [row("th", LOOP_TABLE.headers), ...loops.map((loop) => row("td", loop))];
  return html("div", { class: "loops" }, html("table", {}, html("caption", {}, LOOP_TABLE.title), ...rows));
}

function showListings(fn) {
  const rules = Object.entries(fn.rules ?? {}).map(([rule, times]) => `${rule} (${times})`);
  $("#detail h2").textContent = `${fn.name} in ${fn.path} on ${fn.cpu}`;
  $("#rules").textContent = "Rules that fired: " + (fn.rules ? rules.join(", ") || "none" : "not recorded");
  const counts = ({ metrics }) =>
    [...$("#metric").options]
      .filter((option) => metrics[option.value])
      .map((option) => `${option.text} ${metrics[option.value]}`)
      .join(", ");
  $("#listings").replaceChildren(
    ...SELECTORS.map((title) => html("b", {}, title)),
    ...fn.columns.map((column) => html("p", {}, counts(column))),
    ...fn.columns.map(loopTable),
    ...fn.columns.map((column) => html("pre", {}, column.listing)),
  );
  $("#detail").showModal();
  $("#detail").scrollTop = 0;
}

// The plot's grid lines. Where two would crowd each other, the earlier is drawn.
const ROUND_RATIOS = [1, 2, 0.5, 10, 0.1, 5, 0.2, 3, 1.5, 0.8, 1.2, 0.6, 0.9, 1.1, 0.7, 1.3, 0.95, 1.05];

function drawPlot() {
  const { width, height } = $("#plot").viewBox.baseVal;
  const [left, margin, bottom] = [50, 12, height - 24];
  const functions = onThisGpu().filter((fn) => ratio(fn, OURS, DAG));
  functions.sort((a, b) => ratio(a, OURS, DAG) - ratio(b, OURS, DAG));
  const points = [STOCK, OURS]
    .flatMap((selector) => functions.map((fn, rank) => ({ fn, rank, selector, value: ratio(fn, selector, DAG) })))
    .filter((point) => point.value);

  // The scale is logarithmic, so that half and double look equally far from 1.
  const low = points.reduce((least, point) => Math.min(least, point.value), 0.95);
  const high = points.reduce((most, point) => Math.max(most, point.value), 1.05);
  const y = (value) => margin + (Math.log(high / value) / Math.log(high / low)) * (bottom - 2 * margin);
  const step = (width - left - margin) / functions.length;
  const x = (rank) => left + (rank + 0.5) * step;
  const plot = $("#plot");
  plot.replaceChildren();
  const ticks = [];
  for (const value of ROUND_RATIOS.filter((value) => low <= value && value <= high)) {
    if (ticks.some((other) => Math.abs(y(other) - y(value)) < 22)) continue;
    ticks.push(value);
    plot.append(
      svg("line", { x1: left, x2: width, y1: y(value), y2: y(value), class: value === 1 ? "even" : "" }),
      svg("text", { x: left - 8, y: y(value) }, value.toFixed(2)),
    );
  }
  const letters = Math.floor(step / 7.5);
  for (const [rank, { name }] of letters < 8 ? [] : functions.entries()) {
    const shown = name.length > letters ? `${name.slice(0, letters - 1)}\u2026` : name;
    plot.append(svg("text", { x: x(rank), y: height - margin, class: "name" }, shown));
  }
  for (const { fn, rank, selector, value } of points) {
    const look = {
      cx: x(rank),
      cy: y(value),
      r: functions.length > 100 ? 2.5 : 5,
      class: selector === OURS ? "ours" : "stock",
    };
    const tip = svg("title", {}, `${fn.name}: ${SELECTORS[selector]} ${value.toFixed(3)}`);
    plot.append(clickable(svg("circle", look, tip), () => showListings(fn)));
  }
}

const ratioColumn = (before) => ({
  title: `Burnish/${SELECTORS[before]}`,
  kind: "number",
  key: (fn) => ratio(fn, OURS, before),
  show(fn) {
    const value = ratio(fn, OURS, before);
    const isWorse = value && ($("#metric").value === "occupancy" ? value < 1 : value > 1);
    return html("span", { class: isWorse ? "worse" : "" }, value?.toFixed(3) ?? "-");
  },
});
const countColumn = (title, selector) => ({
  title,
  kind: "number",
  key: (fn) => count(fn, selector),
  show: (fn) => count(fn, selector) ?? fn.columns[selector].status.replace(/^ok$/, "-"),
});
const COLUMNS = [
  {
    title: "function",
    kind: "text",
    key: (fn) => fn.name,
    show: (fn) => clickable(html("button", {}, fn.name), () => showListings(fn)),
  },
  { title: "file", kind: "text", key: (fn) => fn.path, show: (fn) => fn.path },
  ...SELECTORS.map(countColumn),
  ratioColumn(DAG),
  ratioColumn(STOCK),
];
let order = { column: COLUMNS.at(-2), sign: -1 };

function compareRows(a, b) {
  const [x, y] = [a, b].map(order.column.key);
  if (x === null || y === null) return (x === null) - (y === null);
  return order.sign * (order.column.kind === "text" ? x.localeCompare(y) : x - y);
}

function sortBy(column) {
  order = { column, sign: order.column === column ? -order.sign : 1 };
  drawTable();
}

function drawTable() {
  const direction = order.sign > 0 ? "ascending" : "descending";
  $("#table thead tr").replaceChildren(
    ...COLUMNS.map((column) =>
      html(
        "th",
        { class: column.kind, "aria-sort": column === order.column ? direction : "none" },
        clickable(html("button", {}, column.title), () => sortBy(column)),
      ),
    ),
  );
  const wanted = $("#filter").value.toLowerCase();
  const matches = (fn) =>
    [fn.name, fn.path, ...Object.keys(fn.rules ?? {})].some((text) => text.toLowerCase().includes(wanted));
  $("#table tbody").replaceChildren();
  for (const fn of onThisGpu().filter(matches).sort(compareRows)) {
    const cells = COLUMNS.map((column) => html("td", { class: column.kind }, column.show(fn)));
    $("#table tbody").append(html("tr", {}, ...cells));
  }
}

function draw() {
  document.querySelectorAll("#summary section").forEach((section, index) => {
    section.hidden = index !== $("#cpu").selectedIndex;
  });
  drawPlot();
  drawTable();
}

$(".controls").addEventListener("change", draw);
$("#filter").addEventListener("input", drawTable);
draw();
