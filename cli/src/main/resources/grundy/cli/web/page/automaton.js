// Draws an automaton. States stand in columns by their distance from the start, and each arrow takes the bend that
// keeps it and its label furthest from all that is drawn already.

const MOST_STATES = 48;
const MOST_ARROWS = 200;
const MOST_LETTERS = 4;
const RADIUS = 16;
const LINE = 12;
const BENDS = [0, 18, -18, 36, -36, 60, -60, 90, -90, 130, -130];
const LABEL_PLACES = [0.5, 0.4, 0.6, 0.3, 0.7];

/** An SVG element, or null if the picture would be a tangle. */
export function drawAutomaton({ title, states }) {
  const arrows = states.flatMap((state) =>
    Object.entries(state.arrows).map(([to, letters]) => ({ from: state.number, to: Number(to), label: label(letters) })),
  );
  if (states.length > MOST_STATES || arrows.length > MOST_ARROWS) return null;

  const places = place(arrows);
  const start = places.get(0);
  const taken = [...places.values()].map((centre) => ({ ...centre, width: 2 * RADIUS + 8, height: 2 * RADIUS + 8 }));
  taken.push({ x: start.x - RADIUS - 12, y: start.y, width: 24, height: 8 });
  const outline = [];
  const routes = [];
  const loopsFirst = arrows.toSorted((a, b) => (b.from === b.to) - (a.from === a.to));
  for (const arrow of loopsFirst) {
    const [from, to] = [places.get(arrow.from), places.get(arrow.to)];
    const paired = arrows.some((other) => other.from === arrow.to && other.to === arrow.from);
    const route = from === to ? loop(from, arrow.label) : curve(from, to, arrow.label, paired, taken, outline);
    taken.push(route.box);
    outline.push(...route.points);
    routes.push({ ...arrow, ...route });
  }

  const svg = frame(title, [...taken, ...outline]);
  const lines = routes.map((route) => shape("g", { class: "arrow" }, stroke(route.path)));
  const labels = routes.map(letters);
  svg.append(shape("g", { class: "arrow" }, stroke(`M${start.x - RADIUS - 22} ${start.y}h21`)), ...lines, ...labels);
  const stress = (from) =>
    routes.forEach((route, index) =>
      [lines, labels].forEach((all) => all[index].classList.toggle("aside", from !== null && route.from !== from)),
    );
  for (const state of states) {
    const ring = circle(state, places.get(state.number));
    ring.addEventListener("pointerenter", () => stress(state.number));
    ring.addEventListener("pointerleave", () => stress(null));
    svg.append(ring);
  }
  return svg;
}

function label(letters) {
  const shown = letters.length > MOST_LETTERS ? MOST_LETTERS - 1 : letters.length;
  const lines = [...letters.slice(0, shown), ...(shown < letters.length ? [`+${letters.length - shown}`] : [])];
  return { lines, all: letters, width: 7 * Math.max(...lines.map((line) => line.length)) + 4, height: LINE * lines.length + 2 };
}

function place(arrows) {
  const columns = [[0]];
  const seen = new Set([0]);
  for (const column of columns) {
    const next = column
      .flatMap((state) => arrows.filter((arrow) => arrow.from === state).map((arrow) => arrow.to))
      .filter((state) => !seen.has(state) && seen.add(state));
    if (next.length) columns.push(next);
  }
  const crowding = Math.min(60, (8 * arrows.length) / seen.size);
  const across = 70 + crowding + Math.max(0, ...arrows.map((arrow) => arrow.label.width)) * 1.5;
  const down = 66 + crowding + Math.max(0, ...arrows.map((arrow) => arrow.label.height));
  return new Map(
    columns.flatMap((column, i) => column.map((state, j) => [state, { x: i * across, y: (j - (column.length - 1) / 2) * down }])),
  );
}

/** Outward from the middle row, where there is most room. */
function loop({ x, y }, { width, height }) {
  const side = y > 0 ? 1 : -1;
  const [near, far] = [y + side * (RADIUS - 2), y + side * (RADIUS + 30)];
  return {
    path: `M${x - 8} ${near}C${x - 24} ${far} ${x + 24} ${far} ${x + 8} ${near + side}`,
    points: [{ x, y: y + side * (RADIUS + 20) }],
    box: { x, y: y + side * (RADIUS + 24 + height / 2), width, height },
  };
}

/** An arrow with one that comes back bends to its own left, so that the two never cross. */
function curve(from, to, { width, height }, paired, taken, outline) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const obstacles = taken.filter((box) => ![from, to].some((end) => end.x === box.x && end.y === box.y));
  let best = { cost: Infinity };
  for (const bend of BENDS.filter((bend) => !paired || bend > 0)) {
    const control = {
      x: (from.x + to.x) / 2 + (2 * bend * (to.y - from.y)) / length,
      y: (from.y + to.y) / 2 - (2 * bend * (to.x - from.x)) / length,
    };
    const [a, b] = [toward(from, control), toward(to, control)];
    const at = (t) => ({
      x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * control.x + t ** 2 * b.x,
      y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * control.y + t ** 2 * b.y,
    });
    const points = Array.from({ length: 23 }, (_, step) => at((step + 1) / 24));
    const crossings = points.filter((point) => obstacles.some((box) => overlap(box, point))).length;
    for (const t of LABEL_PLACES) {
      const box = { ...at(t), width, height };
      const cost =
        Math.abs(bend) / 18 + 4 * Math.abs(t - 0.5) + 8 * crossings +
        40 * taken.filter((other) => overlap(box, other)).length + 3 * outline.filter((point) => overlap(box, point)).length;
      if (cost < best.cost) best = { cost, box, points, path: `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}` };
    }
  }
  return best;
}

function toward(centre, point) {
  const share = (RADIUS + 1) / Math.hypot(point.x - centre.x, point.y - centre.y);
  return { x: centre.x + share * (point.x - centre.x), y: centre.y + share * (point.y - centre.y) };
}

function overlap(box, { x, y, width = 0, height = 0 }) {
  return 2 * Math.abs(box.x - x) < box.width + width && 2 * Math.abs(box.y - y) < box.height + height;
}

function frame(title, boxes) {
  const extent = (middle, size) => {
    const edges = boxes.flatMap((box) => [-1, 1].map((side) => box[middle] + side * ((box[size] ?? 0) / 2 + 6)));
    return [Math.min(...edges), Math.max(...edges) - Math.min(...edges)];
  };
  const [[left, width], [top, height]] = [extent("x", "width"), extent("y", "height")];
  const head = shape(
    "marker",
    { id: "arrowhead", viewBox: "0 0 8 8", refX: 8, refY: 4, markerWidth: 7, markerHeight: 7, orient: "auto" },
    shape("path", { d: "M0 0L8 4L0 8z" }),
  );
  const svg = shape("svg", { viewBox: `${left} ${top} ${width} ${height}`, role: "img", "aria-label": title }, head);
  // It shrinks to fit only while it can still be read, and then it scrolls.
  Object.assign(svg.style, { maxWidth: `${width}px`, minWidth: `${0.75 * width}px` });
  return svg;
}

function stroke(path) {
  return shape("path", { d: path, "marker-end": "url(#arrowhead)" });
}

function letters({ label, box }) {
  const texts = label.lines.map((line, index) => shape("text", { x: box.x, y: box.y - box.height / 2 + LINE * (index + 1) - 1 }, line));
  const ground = shape("rect", { x: box.x - box.width / 2, y: box.y - box.height / 2, width: box.width, height: box.height, rx: 3 });
  return shape("g", { class: "letters" }, shape("title", {}, label.all.join(", ")), ground, ...texts);
}

function circle({ number, accepting }, { x, y }) {
  const rings = (accepting ? [RADIUS, RADIUS - 3.5] : [RADIUS]).map((r) => shape("circle", { cx: x, cy: y, r }));
  return shape("g", { class: accepting ? "state accepting" : "state" }, ...rings, shape("text", { x, y: y + 4.5 }, number));
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}
