import { newPlayer } from "../support/app.js";
import { noiseText, soupText } from "../support/cells.js";
import { sleep } from "../support/server.js";
import { pollAll, uploading, watchSoups } from "./load.js";
import {
  HAS_PROC,
  inParallel,
  megabytes,
  percentile,
  report,
  round,
  skip,
  timed,
  withServer,
} from "./measure.js";

const MIB = 2 ** 20;
const SECONDS = 8;
const FORM = { "Content-Type": "application/x-www-form-urlencoded" };
const encode = (text) => new TextEncoder().encode(text);

/** Sends the start of a request on a socket of its own, and reads nothing. */
async function stall(server, player, line, more = "\r\n") {
  const socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(server.env.PORT) });
  const headers = `Host: localhost\r\nCookie: life=${
    player.cookies.get("life")
  }\r\nSec-Fetch-Site: same-origin`;
  const request = new Blob([`${line} HTTP/1.1\r\n${headers}\r\n${more}`]).stream();
  await request.pipeTo(socket.writable, { preventClose: true });
  return socket;
}

/** Repeats some work for as long as the others are timed, but no more than 200 times. */
async function repeat(work) {
  const times = [];
  const end = performance.now() + SECONDS * 1000;
  while (performance.now() < end && times.length < 200) times.push(await timed(work));
  return `each takes ${round(percentile(times, 50))} ms`;
}

const posting = (text) => {
  const body = encode(text);
  return (_, visitor) =>
    repeat(() => visitor.send("/import", { method: "POST", body, headers: FORM }).catch(() => {}));
};

const sending = (text) => async (_, visitor) => {
  const upload = await uploading(text, 400);
  return repeat(() => upload(visitor));
};

const VISITORS = {
  "posts 16 MiB of fields": () => posting("a&".repeat(8 * MIB)),
  "posts 16 MiB of escapes": () => posting(`pattern=${"%24".repeat(5 * MIB)}`),
  "uploads 8 MiB of &amp;": () => sending("&amp;".repeat(1.6 * MIB)),
  "uploads 8 MiB of zero bytes": () => sending(new Uint8Array(8 * MIB)),

  "never reads 55 exports": () => async (server, visitor) => {
    await visitor.upload("2o$2o2800$2800b2o$2800b2o!");
    const sockets = await inParallel(
      55,
      55,
      () => stall(server, visitor, "GET /export?format=plaintext"),
    );
    await sleep(SECONDS * 1000);
    for (const socket of sockets) socket.close();
    return "";
  },

  "stalls three uploads": () => async (server, visitor) => {
    const start = `Content-Type: ${FORM["Content-Type"]}\r\nContent-Length: ${16 * MIB}\r\n\r\n${
      "a".repeat(MIB)
    }`;
    const sockets = await inParallel(3, 3, () => stall(server, visitor, "POST /import", start));
    const other = await newPlayer(server);
    const upload = await uploading(noiseText(1000));
    const time = await timed(() => upload(other));
    for (const socket of sockets) socket.close();
    return `another's import takes ${round(time)} ms`;
  },

  "polls 50 dense tori far ahead": () => async (server) => {
    const fast = async (pattern) => {
      const player = await newPlayer(server);
      await player.upload(pattern);
      return { player, frame: await player.act("/speed", { speed: 1000 }) };
    };
    const torus = soupText(200, 200).replace("\n", ", rule = B34/S34:T200,200\n");
    const hogs = await inParallel(50, 1, () => fast(torus));
    const other = await fast(soupText(256, 256));
    for (const { player } of hogs) player.headers["X-Forwarded-For"] = "192.0.2.1";
    const polling = hogs.map(({ player, frame }) =>
      repeat(() => player.tick(150_000, { revision: frame.revision }))
    );
    const start = performance.now();
    await repeat(async () => {
      other.frame = await other.player.tickAfter(other.frame);
      // At 1,000 a second, its frames take a millisecond for each generation.
      await sleep(Math.max(0, start + other.frame.generation - performance.now()));
    });
    const seconds = (performance.now() - start) / 1000;
    await Promise.all(polling);
    return `another's soup makes ${round(other.frame.generation / seconds)} generations a second`;
  },

  "shares a large board again and again": () => async (server, visitor) => {
    await visitor.upload(noiseText(7000));
    await visitor.act("/share");
    const size = () =>
      ["", "-wal"].reduce((sum, end) => sum + Deno.statSync(server.env.LIFE_DB + end).size, 0);
    const before = size();
    let count = 0;
    await repeat(() => (count++, visitor.act("/share")));
    return `${count} more links add ${round((size() - before) / 1000)} KB to the files`;
  },

  "asks for pictures and far frames of a soup": () => async (_, visitor) => {
    await visitor.upload(soupText(1500, 1000));
    await visitor.act("/look", { trail: true });
    const [link] = /\/s\/\w+/.exec((await visitor.act("/share")).html);
    const paths = ["/export?format=gif", "/export?format=png", "/frame", `${link}?generation=1e9`];
    // Decoding megabytes of picture as text would delay the polls that this process times.
    const download = async (path) =>
      (await visitor.request(path)).body.pipeTo(new WritableStream());
    await Promise.all(paths.map((path) => repeat(() => download(path))));
    return "";
  },
};

/** One process goes through all of it, while 20 players poll. */
export function abuse() {
  if (!HAS_PROC) return skip("it reads /proc");
  return withServer(async (server) => {
    const boards = await watchSoups(server, 20);
    for (const [name, prepare] of Object.entries(VISITORS)) {
      const doing = prepare()(server, await newPlayer(server));
      const [times, remark] = await Promise.all([
        sleep(300).then(() => pollAll(boards, 200, SECONDS)),
        doing,
      ]);
      const figures = [
        `p99 ${round(percentile(times, 99))} ms`,
        `peak so far ${round(megabytes(server, "VmHWM"))} MB`,
        remark,
      ];
      report(`While a visitor ${name}`, figures.filter(Boolean).join("; "));
    }
  }, { LIFE_TRUST_PROXY: "1" });
}
