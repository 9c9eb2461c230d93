import { readPattern } from "../../engine/formats/read.ts";
import { cellsOf } from "./cells.js";
import { Screen } from "./screen.js";

/** A browser with one window. It keeps cookies, and polls and acts as the page does. */
export class Player {
  cookies = new Map();
  screen = new Screen();
  headers = { "HX-Request": "true", "Sec-Fetch-Site": "same-origin", "Accept": "text/html" };

  /** `server` is anything with `fetch(path, init)`, and can be replaced between requests. */
  constructor(server) {
    this.server = server;
  }

  /** A header set to null is left out. */
  async request(path, { headers, ...init } = {}) {
    const Cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const all = Object.entries({ Cookie, ...this.headers, ...headers }).filter(([, v]) =>
      v !== null
    );
    const response = await this.server.fetch(path, { headers: all, redirect: "manual", ...init });
    for (const line of response.headers.getSetCookie()) {
      this.cookies.set(...line.split(";")[0].split("="));
    }
    return response;
  }

  /** Sends a request just as it is given. Frames in its answer are applied to `screen`. */
  async send(path, { screen = this.screen, ...init } = {}) {
    const response = await this.request(path, init);
    const answer = new Answer(response, await response.text(), screen, init.method !== "POST");
    if (answer.frames.length > 0) this.screen = answer.screen;
    return answer;
  }

  page(path = "/") {
    return this.send(path, { headers: { "HX-Request": null } });
  }

  /** Posts a form that leads to another page, and opens that. */
  async follow(path, fields) {
    const answer = await this.post(path, fields, { "HX-Request": null });
    if (answer.status !== 303) throw new Error(`${path}: ${answer.status} ${answer.text}`);
    return await this.page(answer.headers.get("Location").split("#")[0]);
  }

  /** The path of a new invitation, and its short code. */
  async invite(role, fields) {
    const { html } = await this.act("/invite", { role, ...fields });
    return { path: /\/join\/\w{32}/.exec(html)[0], code: /id="code">([^<]*)/.exec(html)[1] };
  }

  post(path, fields = {}, headers = {}) {
    const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
    if ({ ...this.headers, ...headers }["HX-Request"]) {
      const board = body.get("board") ?? new URL(path, "http://a").searchParams.get("board");
      const added = pageFields(this.screen, board, this.screen.shown && this.screen.onScreen);
      for (const [name, value] of Object.entries(added)) if (!body.has(name)) body.set(name, value);
    }
    return this.send(path, { method: "POST", body, headers });
  }

  /** A POST as a script would send it, with no fields but its own. */
  postBare(path, fields) {
    return this.send(path, { method: "POST", body: new URLSearchParams(fields) });
  }

  /** Like `post`, but throws unless it succeeds. */
  async act(path, fields) {
    const answer = await this.post(path, fields);
    if (answer.status !== 200) throw new Error(`${path}: ${answer.status} ${answer.text}`);
    return answer;
  }

  upload(contents, name = "blob") {
    const form = new FormData();
    form.set("file", new Blob([contents]), name);
    return this.act("/import", form);
  }

  /** A poll as a script would send it, with nothing but a generation. */
  tick(generation, more = {}) {
    return this.send(`/tick?${new URLSearchParams({ generation, ...more })}`);
  }

  /** The poll that a window sends next, once it has had this answer. */
  tickAfter({ screen }, more = {}) {
    const fields = { ...screen.seen, ...pageFields(screen, more.board), ...more };
    return this.send(`/tick?${new URLSearchParams(fields)}`, { screen });
  }

  async jump(generation) {
    for (let tries = 0; tries < 600; tries++) {
      const answer = await this.act("/jump", { generation });
      if (answer.generation === generation) return answer;
    }
    throw new Error(`Generation ${generation} was never reached`);
  }

  /** Every live cell of the board, in view or not. */
  async cells(board) {
    const { html } = await this.send(`/export?format=rle${board ? `&board=${board}` : ""}`);
    return cellsOf(readPattern(html).universe);
  }
}

/** What the page adds to a request. Of another board than its own, the window has nothing. */
function pageFields({ place, seen }, board, onScreen) {
  const isOwn = place.board && (!board || board === place.board);
  return { ...isOwn && { ...place, ...seen, ...onScreen }, patch: 1 };
}

/**
 * `body` is what the server sent. If that has frames, `html` is what the window shows afterwards: at
 * the last frame of a poll, and at the first of an action. Otherwise `html` is the body.
 */
class Answer {
  frames = [];

  constructor({ status, headers }, body, screen, isPoll) {
    Object.assign(this, { status, headers, body, html: body, screen });
    const hasFrames = body.startsWith('<hx-partial id="window"');
    const next = hasFrames ? screen.after(body, { play: isPoll }) : Screen.ofPage(body);
    if (next) Object.assign(this, { screen: next, frames: next.frames });
    if (hasFrames) this.html = next.html;
  }

  /** The ids of the fragments that the server sent. */
  get fragments() {
    return [...this.body.matchAll(/<hx-partial id="([\w-]+)"/g)].map(([, id]) => id);
  }

  get text() {
    return this.html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ").trim();
  }

  get generation() {
    return Number(/id="generation">([\d,]+)/.exec(this.html)?.[1].replaceAll(",", ""));
  }

  get population() {
    return Number(/id="population">([\d,]+)/.exec(this.html)?.[1].replaceAll(",", ""));
  }

  get revision() {
    return Number(/name="revision" value="(\d+)/.exec(this.html)?.[1]);
  }

  get viewer() {
    return Number(/name="viewer" value="(\d+)/.exec(this.html)?.[1]);
  }

  get picture() {
    return /name="picture" value="(\w+)/.exec(this.html)?.[1];
  }

  get tool() {
    return /data-tool="(\w+)/.exec(this.html)?.[1];
  }

  /** The id of the board that a page is about. */
  get board() {
    return /name="board" value="(\w+)/.exec(this.html)?.[1];
  }

  get behaviour() {
    return /id="behaviour">([^<]*)/.exec(this.html)?.[1] ?? null;
  }

  get table() {
    return /<table.*<\/table>/s.exec(this.html)?.[0] ?? null;
  }

  /** The table as rows of booleans. */
  get rows() {
    return this.table.split("<tr>").slice(1).map((row) =>
      row.split("<td").slice(1).map((td) => td.includes('"on'))
    );
  }

  /** The column and row of each live square. */
  get live() {
    return this.rows.flatMap((row, y) => row.flatMap((on, x) => on ? [[x, y]] : []));
  }
}
