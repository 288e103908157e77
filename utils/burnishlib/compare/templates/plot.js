// Each function's ratio to SelectionDAG, as a point.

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
  for (const [rank, { title }] of letters < 8 ? [] : functions.entries()) {
    const shown = title.length > letters ? `${title.slice(0, letters - 1)}\u2026` : title;
    plot.append(svg("text", { x: x(rank), y: height - margin, class: "label" }, shown));
  }
  for (const { fn, rank, selector, value } of points) {
    const look = {
      cx: x(rank),
      cy: y(value),
      r: functions.length > 100 ? 2.5 : 5,
      class: selector === OURS ? "ours" : "stock",
    };
    const tip = svg("title", {}, `${fn.title}: ${SELECTORS[selector]} ${value.toFixed(3)}`);
    plot.append(clickable(svg("circle", look, tip), () => go(placeOf(fn))));
  }
}
