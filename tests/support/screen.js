import { CONTROLS } from "../../views/fragments.tsx";

/** The elements of the page that answers fill, apart from the table and its counters. */
const FRAME_PARTS = ["remarks", "timeline", "trail", "explanation", "overlay", "scale", "seen"];
const PARTS = [...FRAME_PARTS, ...Object.keys(CONTROLS), "last-action", "poll"];

/**
 * What a window has after an answer. It applies frames and fragments as the page's scripts do, and
 * never changes, so a test can go on from any earlier answer.
 */
export class Screen {
  /** The board and the screen that the page names. */
  place = {};
  /** The HTML of each element that answers fill, by its id. */
  parts = new Map();
  /** The frames of the last answer. Each has all of its squares. */
  frames = [];

  /** A whole page, or null if this one shows no board. */
  static ofPage(html) {
    if (!html.includes('id="window"')) return null;
    const screen = new Screen();
    screen.place = inputsIn(contentsOf(html, "place") ?? "");
    for (const id of [...PARTS, "playback"]) {
      if (html.includes(`id="${id}"`)) screen.parts.set(id, contentsOf(html, id));
    }
    screen.frames = [screen.shown = wholeFrame(html)];
    return screen;
  }

  /** The hidden inputs that name the last frame. */
  get seen() {
    return inputsIn(this.parts.get("seen") ?? this.parts.get("playback") ?? "");
  }

  /** What an action says of the frame on screen. */
  get onScreen() {
    const { generation, sheet } = this.shown;
    const [, zoom, corner] = /data-zoom="(.*?)".*?data-view="(.*?),\d+"/s.exec(sheet) ?? [];
    // The benchmarks also run earlier releases, whose tables give no zoom.
    return { generation, ...zoom && { view: `${corner},${zoom}` } };
  }

  /** `play` is false for a window that still shows the first frame of a batch. */
  after(html, { play }) {
    const screen = Object.assign(new Screen(), { place: this.place, parts: new Map(this.parts) });
    // These last only until the next answer.
    for (const id of screen.parts.keys()) if (!PARTS.includes(id)) screen.parts.delete(id);
    let frame = this.frames.at(-1);
    screen.frames = [...html.matchAll(/<template (.*?)>(.*?)<\/template>/gs)]
      .map(([, attributes, content]) => frame = nextFrame(frame, attributes, content));
    if (screen.frames.length === 0) screen.frames = [wholeFrame(html)];
    screen.shown = screen.frames.at(play ? -1 : 0);
    const played = screen.frames.slice(0, play ? undefined : 1).map(({ content = "" }) => content);
    const outside = html.replace(
      /<hx-partial id="window".*(<\/template>|<\/table>).*?<\/hx-partial>/s,
      "",
    );
    for (const [whole, id, contents] of [...played, outside].join("").matchAll(PARTIAL)) {
      if (!["generation", "population"].includes(id)) {
        screen.parts.set(id ?? "title", id ? contents : whole);
      }
    }
    return screen;
  }

  /** All that answers have filled, in the form of one answer. */
  get html() {
    const { generation, population, sheet, squares } = this.shown;
    const columns = sheet.split("<tr>")[1].split("<td").length - 1;
    const rows = squares.map((name, i) =>
      (i % columns ? "" : "<tr>") + (name ? `<td class="${name}">` : "<td>")
    );
    const parts = [
      ["window", sheet.replace(/<tr>.*<\/table>/s, `${rows.join("")}</table>`)],
      ["generation", generation.toLocaleString("en")],
      ["population", population.toLocaleString("en")],
      ...this.parts,
    ];
    return parts.map(([id, contents]) => `<hx-partial id="${id}">${contents}</hx-partial>`).join(
      "",
    );
  }
}

const PARTIAL = /<hx-partial(?: id="([\w-]+)")?[^>]*>(.*?)<\/hx-partial>/gs;

function wholeFrame(html) {
  const sheet = contentsOf(html, "window");
  const generation = Number(contentsOf(html, "generation").replaceAll(",", ""));
  const population = countOf(contentsOf(html, "population"));
  return { generation, population, sheet, table: sheet, squares: classesOf(sheet) };
}

function nextFrame(before, attributes, content) {
  const pairs = [...attributes.matchAll(/data-(\w+)="(.*?)"/g)];
  const data = Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
  const table = /^<div class="sheet.*?<\/div>/s.exec(content)?.[0];
  const sheet = table ?? before.sheet;
  const classes = /data-classes="(.*?)"/.exec(sheet)?.[1].split(",");
  const shades = data.shades?.split(" ");
  const squares = table ? classesOf(table) : [...before.squares];
  let square = 0;
  for (const [i, gap] of (data.flip?.match(/\d+/g) ?? []).entries()) {
    square += Number(gap);
    squares[square] = shades ? classes[shades[i]] : squares[square] ? "" : "on";
  }
  const counters = { generation: Number(data.generation), population: countOf(data.population) };
  return { ...data, ...counters, sheet, table, squares, content };
}

function countOf(text) {
  const count = BigInt(text.replaceAll(",", ""));
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : count;
}

export function classesOf(table) {
  return [...table.matchAll(/<td(?: class="([\w ]+)")?>/g)].map(([, name = ""]) => name);
}

function inputsIn(html) {
  const inputs = html.matchAll(/<input type="hidden"[^>]*? name="(\w+)" value="(.*?)"/g);
  return Object.fromEntries([...inputs].map(([, name, value]) => [name, value]));
}

function contentsOf(html, id) {
  const opening = new RegExp(`<([\\w-]+) id="${id}"[^>]*>`).exec(html);
  if (!opening) return null;
  const rest = html.slice(opening.index + opening[0].length);
  let depth = 1;
  for (const { 1: slash, index } of rest.matchAll(new RegExp(`<(/?)${opening[1]}\\b`, "g"))) {
    if ((depth += slash ? -1 : 1) === 0) return rest.slice(0, index);
  }
}
