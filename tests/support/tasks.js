import { newPlayer } from "./app.js";

/** Hands out a paused R-pentomino at generation 1, and gives the link. */
export async function setTask(maker, fields) {
  await maker.act("/library", { entry: "r-pentomino" });
  await maker.act("/step", { by: 1 });
  const { html } = await maker.act("/share", { title: "Homework", task: "Stop it.", ...fields });
  return /\/s\/\w+/.exec(html)[0];
}

/** A new player whose current board is a copy of the link. Its id is their `board`. */
export async function newPupil(server, link) {
  const pupil = await newPlayer(server);
  const { board } = await pupil.follow(`${link}/copy`);
  return Object.assign(pupil, { board });
}

/** The maker's page of copies, which polls as htmx would. */
export class CopiesWindow {
  static async open(maker, link) {
    const window = Object.assign(new CopiesWindow(), { maker });
    window.page = window.#take(await maker.page(`${link}/copies`));
    return window;
  }

  async poll() {
    return this.#take(await this.maker.send(this.next));
  }

  /** Adds to an answer the `names` of the thumbnails in it. */
  #take(answer) {
    this.next = nextPollIn(answer) ?? this.next;
    const names = [...answer.html.matchAll(/<bdi>(.*?)<\/bdi>/g)].map(([, name]) => name);
    return Object.assign(answer, { names });
  }
}

/** Gives the `path` and the `code` of a new set. */
export async function makeSet(teacher, items) {
  const { html } = await teacher.follow("/sets", { title: "7B", items: items.join(" ") });
  const path = /\/sets\/\w+/.exec(html)[0];
  return { path, code: /id="code">(\w+)/.exec((await teacher.page(path)).html)[1] };
}

/** A new player at the first task of a set. Its id is their `board`. */
export async function joinSet(server, { path }, name) {
  const pupil = await newPlayer(server);
  const { board } = await pupil.follow(`${path}/start`, { name });
  return Object.assign(pupil, { board });
}

/** The teacher's table of pupils by tasks, which polls as htmx would. */
export class ProgressWindow {
  static async open(teacher, { path }) {
    const window = Object.assign(new ProgressWindow(), { teacher });
    window.page = window.#take(await teacher.page(path));
    return window;
  }

  async poll() {
    return this.#take(await this.teacher.send(this.next));
  }

  /** Adds to an answer its `pupils`: the texts of the cells in each row. */
  #take(answer) {
    this.next = nextPollIn(answer) ?? this.next;
    const pupils = answer.html.split('<th scope="row">').slice(1).map((row) =>
      row.split("</tr>")[0].split(/<td.*?>/).map((cell) => cell.replace(/<.*?>/g, ""))
    );
    return Object.assign(answer, { pupils });
  }
}

function nextPollIn({ html }) {
  return /hx-get="(.*?)"/.exec(html)?.[1].replaceAll("&amp;", "&");
}
