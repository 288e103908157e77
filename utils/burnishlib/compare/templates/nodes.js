// Builds the page's nodes. Names come from the user's IR: they only ever enter it as text.

const $ = (selector) => document.querySelector(selector);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS($("#plot").namespaceURI, tag), attributes, children);

function clickable(node, action) {
  node.addEventListener("click", action);
  return node;
}

// The first `textColumns` columns hold words, and the others numbers.
function grid(title, headers, rows, textColumns = 1) {
  const row = (tag, cells) =>
    html("tr", {}, cells.map((cell, index) => html(tag, { class: index < textColumns ? "text" : "number" }, cell)));
  const table = html("table", {}, html("caption", {}, title), row("th", headers), rows.map((cells) => row("td", cells)));
  return html("div", { class: "wide" }, table);
}
