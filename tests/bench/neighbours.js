import { newPlayer } from "../support/app.js";
import { seeded, soupText } from "../support/cells.js";
import { Player } from "../support/player.js";
import { sleep } from "../support/server.js";
import { Window } from "../support/window.js";
import { HAS_PROC, inParallel, megabytes, percentile, report } from "./measure.js";
import { round, skip, timed, withServer } from "./measure.js";
import { LARGE_STILL_LIFE } from "./patterns.js";

const SECONDS = 6;
const FAR = 1e9;
/** `HOG=tables` runs only the cases whose names match that pattern. */
const ONLY = new RegExp(Deno.env.get("HOG") ?? "");
const GLIDER = "bo$2bo$3o!";

/** Life 1.06, with so many cells at random in a square. */
function scattered(count, side) {
  const random = seeded(1);
  const cells = Array.from(
    { length: count },
    () => `${random.int(0, side)} ${random.int(0, side)}`,
  );
  return `#Life 1.06\n${cells.join("\n")}\n`;
}

/** A macrocell file with so many random nodes on each level. */
function randomNodes(count, levels) {
  const random = seeded(1);
  const row = () => Array.from({ length: 8 }, () => random() < 0.3 ? "*" : ".").join("");
  const lines = Array.from({ length: count }, () => `${Array.from({ length: 8 }, row).join("$")}$`);
  for (let level = 4; level <= levels; level++) {
    const first = lines.length - count + 1;
    const child = () => first + random.int(0, count - 1);
    for (let i = 0; i < (level < levels ? count : 1); i++) {
      lines.push(`${level} ${child()} ${child()} ${child()} ${child()}`);
    }
  }
  return `[M2]\n${lines.join("\n")}\n`;
}

/** A square of cells in random states, of which `letters` has the spellings. */
function statedSoup(side, rule, letters) {
  const random = seeded(1);
  const row = () => Array.from({ length: side }, () => random.pick(letters)).join("");
  return `x = ${side}, y = ${side}, rule = ${rule}\n${
    Array.from({ length: side }, row).join("$\n")
  }!\n`;
}

const HISTORY_SOUP = statedSoup(1000, "LifeHistory", [..."..A"]);
const EVERY_STATE = [...Array(256).keys()].join();

/** A few cells, and below them a table of 256 states with the variables a to h. */
function withTable(name, lines) {
  return [
    statedSoup(8, name, [..."..AB"]),
    `@RULE ${name}\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none`,
    ...[..."abcdefgh"].map((variable) => `var ${variable}={${EVERY_STATE}}`),
    ...lines,
  ].join("\n");
}

/** Each is new, so that no thread has compiled it. */
const withNewTables = (lines) => (hog) => {
  let count = 0;
  return async () => {
    await hog.act("/import", { pattern: withTable(`Table${count++}`, lines) });
    await hog.act("/step", { by: 1 });
    await hog.send("/identify");
  };
};

/** A board that arrives starts again, so that the work never ends. */
const jumping = (...patterns) => async (_, server) => {
  const jumps = await Promise.all(patterns.map(async (pattern) => {
    const player = await newPlayer(server);
    const open = () => player.act("/import", { pattern });
    await open();
    return async () => {
      const { generation } = await player.act("/jump", { generation: FAR });
      if (generation === FAR) await open();
      return generation;
    };
  }));
  return async () => {
    const generations = await Promise.all(jumps.map((jump) => jump()));
    return `at generation ${generations.join(" and ")}`;
  };
};

const withTool = (pattern) => (hog) => {
  const form = new FormData();
  form.set("file", new Blob([pattern]));
  form.set("as", "tool");
  return async () => {
    await hog.post("/import", form);
    await hog.post("/turn", { do: "rotate" });
    await hog.post("/cells", { x: 3, y: 5 });
    await hog.post("/clear");
  };
};

const onBoard = (pattern, work) => async (hog, server) => {
  await hog.upload(pattern);
  return () => work(hog, server);
};

/** Each prepares one player's heavy work, and gives a function that does it once. */
const HOGS = {
  "does nothing": () => () => sleep(100),
  "uses 100,000 scattered cells as a tool": withTool(scattered(100_000, 1_000_000)),
  "uses a repetitive macrocell as a tool": withTool(randomNodes(4, 20)),
  "imports a macrocell of random nodes": (hog) => {
    const pattern = randomNodes(400, 24);
    return () => hog.post("/import", { pattern });
  },
  "clicks on two million nodes": onBoard(
    scattered(125_000, 2 ** 28),
    (hog) => hog.act("/cells", { x: Math.floor(1000 * Math.random()), y: 0 }),
  ),
  "takes the census of a large soup": onBoard(soupText(1000, 1000), (hog) => hog.send("/census")),
  "runs a large soup at full speed": jumping(soupText(1000, 1000)),
  "opens tables of 1 MiB": withNewTables(
    Array(16_000).fill("1,a,b,c,d,e,f,g,255,2".padEnd(64)),
  ),
  "opens tables near the limit of transitions": withNewTables(
    Array(64).fill("h,a,b,c,d,e,f,g,255,h"),
  ),
  "opens tables of nothing but variables": withNewTables(
    Array(240).fill("var z={a,b,c,d,e,f,g,h}"),
  ),
  "runs a large History soup": jumping(HISTORY_SOUP),
  "runs two large History soups": jumping(HISTORY_SOUP, HISTORY_SOUP),
  "runs a large soup of 256 states": jumping(
    statedSoup(700, "345/2/256", [".", ".", "A", "X", "yO"]),
  ),
  "runs a History soup on a large torus": jumping(
    statedSoup(1000, "LifeHistory:T1000,1000", [..."..A"]),
  ),
  "runs and examines large soups with and without walls": async (hog, server) => {
    const jump = await jumping(HISTORY_SOUP, soupText(1000, 1000))(hog, server);
    const pattern = statedSoup(1000, "LifeHistory", [..."......AAAAF"]);
    await hog.act("/import", { pattern });
    const examine = () => hog.send("/identify").then(() => hog.send("/export?format=gif"));
    return async () => (await Promise.all([jump(), examine()]))[0];
  },
  "has 30 visitors on a link to a large soup": async (hog, server) => {
    await hog.upload(soupText(2000, 2000));
    const [path] = /\/s\/\w+/.exec((await hog.act("/share")).html);
    const other = await newPlayer(server);
    await other.upload(LARGE_STILL_LIFE);
    let generation = 0;
    return async () => {
      const tick = `${path}?do=tick&generation=${generation++}`;
      const visits = inParallel(30, 30, () => new Player(server).send(tick));
      const time = await timed(() => other.act("/cells", { x: -9 * generation, y: 0 }));
      await visits;
      return `a click on another large board takes ${round(time)} ms`;
    };
  },
};

/**
 * How long a neighbour's small requests take, while one player works as hard as the limits allow.
 */
export function neighbours() {
  if (!HAS_PROC) return skip("it reads /proc");
  return withServer(async (server) => {
    const player = await newPlayer(server);
    await player.upload(GLIDER);
    // Only a worker runs a rule that has no name.
    const other = await newPlayer(server);
    await other.upload(`x = 3, y = 3, rule = B38/S238\n${GLIDER}`);
    const windows = [await Window.open(player), await Window.open(other)];
    const [window] = windows;
    const requests = [
      ...windows.map((one) => () => one.poll()),
      () => window.act("/cells", { x: 20, y: 20, tool: "block" }),
      () => window.act("/import", { pattern: GLIDER }),
      () => player.send("/identify"),
      () => player.send("/export?format=png"),
    ];
    for (const [name, prepare] of Object.entries(HOGS)) {
      if (!ONLY.test(name)) continue;
      const work = await prepare(await newPlayer(server), server);
      const end = performance.now() + 1000 * SECONDS;
      const own = [];
      let remark;
      const working = (async () => {
        while (performance.now() < end) own.push(await timed(async () => remark = await work()));
      })();
      const times = [];
      while (performance.now() < end) {
        times.push(await timed(requests[times.length % requests.length]));
        await sleep(10);
      }
      await working;
      const figures = [
        `p99 ${round(percentile(times, 99))} ms, worst ${round(Math.max(...times))} ms`,
        `own ${round(percentile(own, 50))} ms`,
        `peak ${round(megabytes(server, "VmHWM"))} MB`,
        ...typeof remark === "string" ? [remark] : [],
      ];
      report(`While one player ${name}`, figures.join("; "));
    }
  });
}
