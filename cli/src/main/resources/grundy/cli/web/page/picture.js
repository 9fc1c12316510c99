// Shows a plot, and lets a pointer or the arrow keys choose a cell of it.
import { element } from "./results.js";

const STEPS = { ArrowLeft: [0, -1n], ArrowRight: [0, 1n], ArrowDown: [1, -1n], ArrowUp: [1, 1n] };
const FINENESS = 2 ** 40;

/** Calls `choose` with the values of the variables, as strings. */
export function picture(reply, choose) {
  const axes = reply.axes.map((axis) => new Axis(axis));
  const image = element("img");
  // As an image, an SVG can run no script whatever it holds.
  image.src = URL.createObjectURL(new Blob([reply.svg], { type: "image/svg+xml" }));
  Object.assign(image, { alt: reply.title, width: reply.width, height: reply.height, draggable: false });
  const cursor = element("div", axes.length === 1 ? "cursor column-wide" : "cursor");
  cursor.hidden = true;
  const plot = element("div", "plot", image, cursor);
  plot.tabIndex = 0;
  plot.setAttribute("role", "application");
  plot.setAttribute("aria-label", `${reply.title}. The arrow keys choose a position, and Enter shows its winning moves.`);
  const place = element("span", "", "Click for the winning moves, or use the arrow keys and Enter.");
  place.setAttribute("aria-live", "polite");
  const save = Object.assign(element("a", "", "Save as SVG"), { href: image.src, download: "plot.svg" });

  let cell = axes.map((axis) => axis.least);
  const show = () => {
    const [across, up] = axes;
    const share = (pixels, whole) => `${(100 * pixels) / whole}%`;
    Object.assign(cursor.style, {
      left: share(across.pixel(cell[0]), reply.width),
      width: share(across.step, reply.width),
      top: up ? share(up.pixel(cell[1]), reply.height) : share((reply.top + reply.bottom) / 2, reply.height),
      height: share(up ? up.step : reply.bottom - reply.top, reply.height),
    });
    cursor.hidden = false;
    place.textContent = `${axes.map((axis, index) => `${axis.variable} = ${cell[index]}`).join(", ")}.`;
  };
  const ask = () => {
    show();
    choose(cell.map(String));
  };

  plot.addEventListener("click", (event) => {
    const box = image.getBoundingClientRect();
    const pixels = [event.clientX - box.left, event.clientY - box.top].map((at) => (at * reply.width) / box.width);
    const reach = Math.max(8, axes[0].step / 2);
    if (pixels[1] < reply.top || pixels[1] > reply.bottom) return;
    if (pixels[0] < axes[0].first - reach || pixels[0] > axes[0].last + reach) return;
    cell = axes.map((axis, index) => axis.numberAt(pixels[index]));
    ask();
  });
  plot.addEventListener("keydown", (event) => {
    const [index, step] = STEPS[event.key] ?? [];
    if (index < axes.length && !event.altKey) {
      cell[index] = axes[index].clamp(cell[index] + (event.shiftKey ? 10n * step : step));
      show();
    } else if (event.key === "Enter" || event.key === " ") {
      ask();
    } else {
      return;
    }
    event.preventDefault();
  });
  return [plot, element("p", "hint", place, " ", save)];
}

/** Between pixels and the values of a variable, which may be too large for a Number. */
class Axis {
  constructor({ variable, least, greatest, first, last, step }) {
    Object.assign(this, { variable, first, last, step, least: BigInt(least), length: BigInt(greatest) - BigInt(least) });
  }

  pixel(number) {
    const share = this.length ? Number(((number - this.least) * BigInt(FINENESS)) / this.length) / FINENESS : 0;
    return this.first + share * (this.last - this.first);
  }

  numberAt(pixel) {
    const share = this.length ? (pixel - this.first) / (this.last - this.first) : 0;
    const offset = (BigInt(Math.round(share * FINENESS)) * this.length + BigInt(FINENESS / 2)) / BigInt(FINENESS);
    return this.clamp(this.least + offset);
  }

  clamp(number) {
    return number < this.least ? this.least : number > this.least + this.length ? this.least + this.length : number;
  }
}
