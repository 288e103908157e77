// Draws what the address asks for. A control only ever changes the address.

let drawn = {};

function draw() {
  const unknown = readAddress();
  const changed = (...keys) => keys.some((key) => drawn[key] !== state[key]);
  $("#lost").hidden = !unknown.length;
  $("#lost").textContent = `This report has no ${unknown.join(" and no ")}.`;
  for (const key of ["cpu", "metric", "filter"]) $(`#${key}`).value = state[key];
  document.querySelectorAll("#summary section").forEach((section, index) => {
    section.hidden = index !== $("#cpu").selectedIndex;
  });
  if (GPUS.size) $("#verdict").textContent = VERDICTS[state.cpu][state.metric];
  drawFunction();

  // The lists are drawn as they will be once the function is closed, and keep their place.
  const chosen = state;
  state = { ...state, ...NO_FUNCTION };
  if (changed("cpu", "metric")) drawPlot();
  if (changed(...Object.keys(state))) [drawTable, drawExtremes].forEach((part) => part());
  [drawn, state] = [state, chosen];
}

for (const key of ["cpu", "metric"]) {
  $(`#${key}`).addEventListener("change", ({ target }) => go({ ...NO_FUNCTION, [key]: target.value }));
}
// Typing makes no history.
$("#filter").addEventListener("input", ({ target }) => {
  history.replaceState(null, "", addressWith({ filter: target.value }));
  draw();
});
$("#close").addEventListener("click", () => $("#detail").close());
$("#detail").addEventListener("close", () => chosenFunction() && !$("#detail").open && go(NO_FUNCTION));
addEventListener("hashchange", draw);
draw();
