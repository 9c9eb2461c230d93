/** Lets a limited number of tasks in at once. The others wait their turn. */
export class Gate {
  #room: number;
  #waiting: (() => void)[] = [];

  constructor(readonly capacity: number) {
    this.#room = capacity;
  }

  get isIdle(): boolean {
    return this.#room === this.capacity;
  }

  async run<T>(task: () => Promise<T>): Promise<T> {
    if (this.#room > 0) this.#room--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#room++;
    }
  }
}

/** One task at a time for each name. */
export class Locks {
  #gates = new Map<string, Gate>();

  async run<T>(name: string, task: () => Promise<T>): Promise<T> {
    const gate = this.#gates.get(name) ?? new Gate(1);
    this.#gates.set(name, gate);
    try {
      return await gate.run(task);
    } finally {
      if (gate.isIdle) this.#gates.delete(name);
    }
  }
}
