// All that the reader has chosen is in the address, so that it can be sent, and Back undoes it.

const choices = (id) => new Map([...$(id).options].map((option) => [option.value, option.text]));
const [GPUS, METRICS] = [choices("#cpu"), choices("#metric")];
const DEFAULTS = {
  cpu: [...GPUS.keys()][0] ?? "",
  metric: $("#metric option[selected]").value,
  filter: "",
  sort: "",
  order: "",
  file: "",
  function: "",
};
let state = DEFAULTS;

// Gives the names in the address that this report does not have.
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  state = Object.fromEntries(Object.entries(DEFAULTS).map(([key, value]) => [key, given.get(key) ?? value]));
  const unknown = [];
  for (const [key, known, noun] of [["cpu", GPUS, "GPU"], ["metric", METRICS, "metric"]]) {
    if (state[key] === DEFAULTS[key] || known.has(state[key])) continue;
    unknown.push(`${noun} ${state[key]}`);
    state[key] = DEFAULTS[key];
  }
  if (state.function && !chosenFunction()) unknown.push(`function ${state.function} in ${state.file}`);
  return unknown;
}

const addressWith = (changes) =>
  `#${new URLSearchParams(Object.entries({ ...state, ...changes }).filter(([, value]) => value))}`;

function go(changes) {
  location.hash = addressWith(changes);
}

const NO_FUNCTION = { file: "", function: "" };
const placeOf = (fn) => ({ file: fn.path, function: fn.name });
const onThisGpu = () => FUNCTIONS.filter((fn) => fn.cpu === state.cpu);
const chosenFunction = () => onThisGpu().find((fn) => fn.path === state.file && fn.name === state.function);
