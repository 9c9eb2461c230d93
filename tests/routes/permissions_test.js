/** Every route, tried by everybody. A new route fails here until it is given its place. */
import { assertEquals } from "@std/assert";
import { NOT_GATE } from "../../engine/wonders/gates.ts";
import { appTest, instance, newPlayer, watched } from "../support/app.js";
import { linkedBrowser } from "../support/private_link.js";

const at = { x: 30, y: 30 };

/** With the least role that may use them, and fields that make them work. */
const ROUTES = {
  watch: {
    "GET /": {},
    "GET /b/:board": {},
    "GET /tick": { generation: 1 },
    "GET /frame": {},
    "GET /news": {},
    "GET /export": {},
    "GET /identify": {},
    "GET /census": {},
    "GET /chart": {},
    "GET /soups": { count: 1, width: 4 },
    "POST /soups": { count: 1, width: 4 },
    "GET /sharing": {},
    "GET /task/pattern.svg": {},
    "GET /board/thumbnail": {},
    "POST /bookmark": { revision: 4, generation: 1 },
    "POST /census": { code: "xs4_33" },
    "POST /tool": { tool: "toad" },
    "POST /placing": { mode: "toggle" },
    "POST /turn": { do: "rotate" },
    "POST /select": { all: true },
    "POST /pan": at,
    "POST /zoom": { steps: 1 },
    "POST /fit": {},
    "POST /screen": {},
    "POST /follow": { enabled: true },
    "POST /explain": { enabled: true },
    "POST /look": { trail: true },
    "POST /present/return": {},
    "POST /lesson": { step: 0 },
    "POST /me": { name: "Bo" },
    "POST /share": {},
    "POST /message/link": { text: "Hi" },
    "POST /board/duplicate": {},
  },
  edit: {
    "POST /cells": at,
    "POST /pixel": { x: 300, y: 300 },
    "POST /stroke": { cells: "30,30", paint: true, tool: "cell" },
    "POST /clear": {},
    "POST /undo": {},
    "POST /redo": {},
    "POST /drawing": { enabled: true },
    "POST /rule": { rule: "B36/S23" },
    "POST /edges": { edge: "T", width: 40, height: 40 },
    "POST /counts": { neighbourhood: "moore", states: 2, b3: "on" },
    "POST /showcase": { rule: "Star Wars" },
    "POST /selection": { do: "delete" },

    "POST /marks": { enabled: true },
    "POST /state": { state: 1 },
    // A random fill might give the selection the very cells that it has, which anybody may do.
    "POST /soup": { density: 1, seed: 1 },
    "POST /starter": { starter: "gun" },
    "POST /import": { pattern: "3o!" },
    "POST /about": { name: "Mine" },
    "POST /library": { entry: "acorn" },
    "POST /switch": { input: "A" },
    "POST /message": { text: "Hi" },
    "POST /pause": { paused: false },
    "POST /speed": { speed: 5 },
    "POST /step": { by: 1 },
    "POST /rewind": {},
    "POST /goto": { to: 9 },
    "POST /scrub": { to: 0 },
    "POST /zero": { enabled: true },
    "POST /jump": { generation: 9 },
    "POST /settle": {},
    "POST /task/restart": {},
  },
  owner: {
    "POST /invite": { role: "none" },
    "POST /invite/end": { number: 0 },
    "POST /invite/code": { number: 0 },
    "GET /invite/large": { number: 0 },
    "POST /remove": { seat: 1 },
    "POST /role": { seat: "all", role: "edit" },
    "POST /present": { enabled: false },
    "POST /board/rename": { name: "Mine" },
    "POST /board/delete": {},
    "POST /board/restore": {},
    "POST /task/hand-in": { name: "Bo" },
    "POST /task/take-back": {},
    "POST /task/check": {},
  },
};

/** It needs a board of a set, so sets_test.js tries its rights. */
const OF_A_SET = "POST /task/done";

/** These are about a player, a link, a set or the server, and ignore `board`. */
const ABOUT_NO_BOARD =
  /^\w+ \/(static\/|states.css|healthz|help|new$|boards$|board\/(leave|erase)|(un)?carry|join|sets|work\/|s\/:id\/|p\/|puzzles|showcase\/)|^GET \/(library|s\/:id)$|^ALL/;

/** The maker of a task has the rights of a watcher at a copy, for as long as that is handed in. */
const RANKS = {
  "stranger": 0,
  "former maker": 0,
  "removed": 0,
  "maker": 1,
  "watch": 1,
  "edit": 2,
  "owner": 3,
};

appTest("every route is listed here", ({ server }) => {
  const routes = new Set(server.routes.map(({ method, path }) => `${method} ${path}`));
  assertEquals(
    [...routes].filter((route) => !ABOUT_NO_BOARD.test(route) && route !== OF_A_SET).sort(),
    Object.values(ROUTES).flatMap(Object.keys).sort(),
  );
});

// Two routes that match one path, such as /a/b and /a/:c, make Hono fall back to a slower router.
appTest("the routes suit Hono's fastest router", ({ server }) => {
  assertEquals(server.router.activeRouter.name, "RegExpRouter");
});

/**
 * A paused board with a block, and a player of this role who has something to undo and to redo.
 * With `isTask`, the board is a copy that has been handed in.
 */
async function scene(server, role, isTask) {
  const owner = await newPlayer(server);
  const player = role === "owner" ? owner : await newPlayer(server);
  const isMaker = role.endsWith("maker");
  const maker = isMaker ? player : owner;
  if (isMaker || isTask) {
    const [task] = /\/s\/\w+/.exec(
      (await maker.act("/share", { task: "Draw.", goal: "becomes", pattern: "2o$2o!" })).html,
    );
    await owner.follow(`${task}/copy`);
    await owner.act("/task/hand-in", { name: "Ada" });
  }
  const { board } = await owner.page();
  // A gate's notes are what gives a board an input to switch.
  await owner.act("/about", { comments: NOT_GATE.description });
  await owner.act("/pause", { paused: true });
  const { path } = await owner.invite(role === "watch" ? "watch" : "edit");
  await (await newPlayer(server)).follow(path);
  if (["removed", "watch", "edit"].includes(role)) await player.follow(path);
  const author = role === "edit" || role === "removed" ? player : owner;
  for (const x of [0, 9]) await author.act("/cells", { x, y: 0, tool: "block" });
  await author.act("/undo");
  await owner.act("/present", { enabled: true });
  if (role !== "stranger") await player.act("/select", { all: true, board });
  if (role === "former maker") await owner.act("/task/take-back");
  if (role === "removed") await owner.act("/remove", { seat: 2 });
  const [link] = /\/s\/\w+/.exec((await owner.act("/share")).html);
  return { owner, player, board, link };
}

for (const [role, rank] of Object.entries(RANKS)) {
  appTest(`each route answers a ${role} as it should`, async ({ server }) => {
    // A request that is refused changes nothing, so its scene serves for the next one too.
    let unchanged = null;
    for (const [least, routes] of Object.entries(ROUTES)) {
      for (const [route, fields] of Object.entries(routes)) {
        const isTask = route.includes("/task/");
        const current = !isTask && unchanged || await scene(server, role, isTask);
        const { owner, player, board, link } = current;
        const [method, path] = route.replace(":board", board).replace("/s/:id", link).split(" ");
        const seen = async () => {
          const { revision, table } = await owner.send(`/frame?board=${board}`);
          return [revision, table];
        };
        const before = await seen();
        const { status, html, headers } = method === "GET"
          ? await player.send(`${path}?${new URLSearchParams({ ...fields, board })}`)
          : await player.post(path, { ...fields, board });
        const success = path === "/bookmark" ? 204 : 200;
        assertEquals(status, rank === 0 ? 404 : rank < RANKS[least] ? 403 : success, route);
        if (rank <= RANKS.watch || status !== 200) assertEquals(await seen(), before, route);
        unchanged = status >= 400 && !isTask ? current : null;
        const told = role === "owner" ? html : html + [...headers].join();
        assertEquals(told.includes(owner.cookies.get("life")), false, route);
      }
    }
  });
}

// The tests' database refuses a commit with more than 10 checks, as the `denokv` server does. A
// linked browser has the most, since its rights rest on two players.
appTest("each route works for a linked browser, within 10 checks", async ({ server }) => {
  const more = [["POST /invite", { role: "edit" }], ["POST /remove", { seat: 1, replace: true }]];
  for (const [route, fields] of [...Object.values(ROUTES).flatMap(Object.entries), ...more]) {
    const { owner, board } = await scene(server, "owner", true);
    await owner.invite("watch");
    const linked = await linkedBrowser(owner);
    const [method, path] = route.replace(":board", board).split(" ");
    const { status } = method === "GET"
      ? await linked.send(`${path}?${new URLSearchParams({ ...fields, board })}`)
      : await linked.post(path, { ...fields, board });
    // It is not shown an invitation that would outlast the private link.
    assertEquals(status < 300, route !== "GET /invite/large", `${route}: ${status}`);
  }
});

const MANY_STATES = {
  "marks and walls": "x = 12, y = 2, rule = LifeSuper\n2C3.3A3.F$2A.D.P!",
  "a rule table": "x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!",
};

for (const [kind, pattern] of Object.entries(MANY_STATES)) {
  appTest(`no route fails under ${kind}`, async ({ server, player }) => {
    const { board } = await player.page();
    const [link] = /\/s\/\w+/.exec((await player.act("/share")).html);
    await player.act("/look", { trail: true });
    await player.act("/import", { pattern, as: "tool" });
    const exports = ["plaintext", "macrocell", "png", "svg", "gif"]
      .map((format) => ["GET /export", { format, part: "board" }]);
    const routes = [...exports, ...Object.values(ROUTES).flatMap(Object.entries)];
    let last;
    for (const [route, fields] of routes.filter(([route]) => route !== "POST /board/delete")) {
      if (!last || last in ROUTES.edit) {
        await player.act("/import", { pattern, board });
        await player.act("/select", { all: true, board });
      }
      last = route;
      const [method, path] = route.replace(":board", board).replace("/s/:id", link).split(" ");
      const { status } = method === "GET"
        ? await player.send(`${path}?${new URLSearchParams({ ...fields, board })}`)
        : await player.post(path, { ...fields, board });
      assertEquals(status < 500, true, route);
    }
    await player.act("/import", { pattern, board });
    const [shared] = /\/s\/\w+/.exec((await player.act("/share", { board })).html);
    const visitor = await newPlayer(server);
    for (const path of [shared, `${shared}/picture.png`]) {
      assertEquals((await visitor.page(path)).status, 200, path);
    }
  });
}

const WITHDRAWALS = {
  "the guest is removed": (owner) => owner.act("/remove", { seat: 2 }),
  "the invitations end": (owner) => owner.act("/invite", { role: "none" }),
};

for (const [withdrawal, withdraw] of Object.entries(WITHDRAWALS)) {
  appTest(
    `an edit in flight is refused once ${withdrawal} on another instance`,
    async ({ kv, server }) => {
      const { owner, player, board } = await scene(server, "edit");
      player.server = instanceThatIsOvertaken(kv, () => withdraw(owner));
      assertEquals((await player.post("/cells", { ...at, board })).status, 404);
      assertEquals((await owner.page()).population, 4);
    },
  );
}

appTest(
  "an edit in flight is refused once its private link is withdrawn",
  async ({ kv, server, player }) => {
    const { board } = await player.page();
    const { html } = await player.follow("/carry", { enabled: true });
    const other = await newPlayer(server);
    await other.follow(/\/carry\/\w{64}/.exec(html)[0]);
    other.server = instanceThatIsOvertaken(kv, () => player.follow("/carry", { enabled: false }));
    assertEquals((await other.post("/cells", { ...at, board })).status, 404);
    assertEquals((await player.page()).population, 0);
  },
);

/** Something else happens just before the first commit of this instance. */
function instanceThatIsOvertaken(kv, overtake) {
  let overtaken;
  const onCommit = async (commit) => {
    await (overtaken ??= overtake());
    return await commit();
  };
  return instance(watched(kv, { onCommit }));
}

appTest("a watcher cannot turn a selection that turning changes", async ({ server }) => {
  const { owner, player } = await scene(server, "watch");
  await owner.act("/cells", { x: 2, y: 0, tool: "blinker" });
  await player.act("/select", { all: true });
  assertEquals((await player.post("/turn", { do: "rotate" })).status, 403);
});
