import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Plain `deno test` grants nothing, so tests that need processes are skipped there. */
export const MAY_RUN = ["run", "read", "write", "net", "env", "sys"].every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

export const IS_WINDOWS = Deno.build.os === "windows";

/** A real server process on a free port of this machine. */
export class Server {
  log = "";

  static async start(
    { deno = Deno.execPath(), args = ["run", "-A", "main.ts"], cwd = ROOT, ...env },
  ) {
    const server = new Server({ deno, args, cwd }, {
      PORT: "0",
      LIFE_RATE_LIMIT: "off",
      NO_COLOR: "1",
      ...env,
    });
    await server.launch();
    return server;
  }

  constructor(command, env) {
    Object.assign(this, { command, env });
  }

  /**
   * Starts the process, on the same port as before if there was one. Throws what it logs if it
   * exits.
   */
  async launch() {
    const { command: { deno, args, cwd }, env } = this;
    const output = { stdout: "piped", stderr: "piped" };
    this.process = new Deno.Command(deno, { args, env, cwd, ...output }).spawn();
    const listening = Promise.withResolvers();
    const collect = async (stream) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) {
        const [line, port] = /^.*http:\/\/localhost:(\d+)\n/m.exec(text) ?? [""];
        this.log += text.replace(line, "");
        if (port) listening.resolve(port);
      }
    };
    const { status, stdout, stderr } = this.process;
    this.exited = Promise.all([status, collect(stdout), collect(stderr)]).then(([{ code }]) => {
      listening.reject(Object.assign(new Error(this.log), { code }));
      this.process = null;
      return code;
    });
    env.PORT = await listening.promise;
    this.url = `http://127.0.0.1:${env.PORT}`;
  }

  fetch(path, init) {
    return fetch(this.url + path, init);
  }

  /** Resolves to the exit code. On Windows SIGTERM kills at once, and sending SIGINT throws. */
  stop(signal = "SIGTERM") {
    this.process?.kill(signal);
    return this.exited;
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
  }
}

export function temporaryDatabase() {
  const folder = Deno.makeTempDirSync({ prefix: "life-" });
  return {
    path: `${folder}/life.db`,
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

/** A test that starts processes. It gets the path of a database of its own. */
export function processTest(name, test, ignore = !MAY_RUN) {
  Deno.test(name, { ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
    using database = temporaryDatabase();
    await test(database.path);
  });
}

export function findProgram(...names) {
  if (!MAY_RUN) return undefined;
  const folders = Deno.env.get("PATH").split(IS_WINDOWS ? ";" : ":");
  return folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)).find((path) => {
    try {
      return Deno.statSync(path).isFile;
    } catch {
      return false;
    }
  });
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
