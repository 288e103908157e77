// How a function stands in the chosen metric.

const [DAG, STOCK, OURS] = [0, 1, 2];

const count = (fn, selector, metric = state.metric) => fn.columns[selector].metrics[metric] ?? null;
const countText = (fn, selector, metric) =>
  count(fn, selector, metric) ?? fn.columns[selector].status.replace(/^ok$/, "-");
const ratio = (fn, after, before) =>
  count(fn, after) && count(fn, before) ? count(fn, after) / count(fn, before) : null;

// Above 1 if Burnish is worse. Of all metrics, only occupancy is better when higher.
function cost(fn, before = DAG, metric = state.metric) {
  const [theirs, ours] = [count(fn, before, metric), count(fn, OURS, metric)];
  if (theirs === null || ours === null) return null;
  if (theirs === ours) return 1;
  return metric === "occupancy" ? theirs / ours : ours / theirs;
}

function compareKeys(x, y, sign) {
  if (x === null || y === null) return (x === null) - (y === null);
  return sign * (typeof x === "string" ? x.localeCompare(y) : (x > y) - (x < y));
}

// Orders by each of these kinds of alarm in turn, and then by the metric.
const worstFirst = (kinds) => (a, b) =>
  kinds.map((kind) => (kind in b.alarms) - (kind in a.alarms)).find(Boolean) ?? compareKeys(cost(a), cost(b), -1);

const marked = (text, price) => html("span", { class: price > 1 ? "worse" : "" }, text);
