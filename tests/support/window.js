/** One of several windows of a player, which keeps a screen of its own. */
export class Window {
  static async open(player, fields = {}) {
    const { screen } = await player.page();
    return Object.assign(new Window(), { player, screen, fields });
  }

  get seen() {
    return this.screen.seen;
  }

  poll() {
    return this.#take(this.player.tickAfter(this, this.fields));
  }

  /** Pass `generation` for a window that has not shown all of its frames yet. */
  act(path, fields) {
    this.player.screen = this.screen;
    return this.#take(this.player.act(path, { ...this.seen, ...this.fields, ...fields }));
  }

  async #take(request) {
    const answer = await request;
    this.screen = answer.screen;
    return answer;
  }
}
