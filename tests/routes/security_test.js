import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertRejects,
  assertThrows,
} from "@std/assert";
import { FakeTime } from "@std/testing/time";
import fc from "fast-check";
import { streamedFields } from "../../routes/http/url_encoded.ts";
import { readSettings } from "../../routes/settings.ts";
import { appTest } from "../support/app.js";
import { noiseText } from "../support/cells.js";
import { Player } from "../support/player.js";

appTest("the cookie is HttpOnly and SameSite, and Secure on HTTPS", async ({ server }) => {
  const cookie = async (path, headers) =>
    (await new Player(server).send(path, { headers })).headers.get("Set-Cookie");
  assertMatch(
    await cookie("/"),
    /^life=[0-9a-f]{32}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/,
  );
  assertMatch(await cookie("https://life.example/"), /Secure/);
  assertMatch(await cookie("/", { "X-Forwarded-Proto": "https" }), /Secure/);
});

appTest("only the page's own POSTs are taken, also behind a TLS proxy", async ({ player }) => {
  const cases = [
    [200, {}],
    [403, { "Origin": "null" }],
    [403, { "Origin": "https://other.example" }],
    [403, { "Origin": "http://localhost:81" }],
    [403, { "Sec-Fetch-Site": "cross-site" }],
    [403, { "Sec-Fetch-Site": "same-site" }],
    [200, { "Sec-Fetch-Site": "same-origin", "Origin": "https://life.example" }],
    [200, { "Origin": "https://localhost" }],
    [200, { "Origin": "https://life.example", "X-Forwarded-Host": "life.example" }],
  ];
  for (const [status, headers] of cases) {
    const answer = await player.post("/clear", {}, { "Sec-Fetch-Site": null, ...headers });
    assertEquals(answer.status, status, JSON.stringify(headers));
  }
});

appTest(
  "every personal answer and error is no-store, under a strict policy",
  async ({ player }) => {
    const paths = ["/", "/tick?generation=0", "/tick", "/export", "/nowhere"];
    for (
      const { headers } of [
        ...await Promise.all(paths.map((p) => player.send(p))),
        await player.act("/clear"),
      ]
    ) {
      assertEquals([headers.get("Cache-Control"), headers.get("X-Content-Type-Options")], [
        "no-store",
        "nosniff",
      ]);
      assertMatch(
        headers.get("Content-Security-Policy"),
        /default-src 'none'.*frame-ancestors 'none'/,
      );
      assertNotMatch(headers.get("Content-Security-Policy"), /unsafe/);
    }
  },
);

appTest("static files have hashed URLs and are cached for good", async ({ player }) => {
  const urls = new Set((await player.page()).html.match(/\/static\/[0-9a-f]{12}\/[\w.]+/g));
  assertEquals(urls.size, 5);
  for (const url of urls) {
    const { headers } = await player.send(url);
    assertEquals(headers.get("Cache-Control"), "public, max-age=31536000, immutable");
    assertEquals(headers.getSetCookie(), []);
  }
  assertEquals((await player.send("/static/000000000000/life.js")).status, 404);
});

appTest("a body without a length is cut off as soon as it passes the limit", async ({ player }) => {
  for (const [path, mebibytes] of [["/cells", 0.5], ["/import", 32]]) {
    let sent = 0;
    const body = new ReadableStream({
      pull: (stream) => (sent += 2 ** 16, stream.enqueue(new Uint8Array(2 ** 16))),
    });
    assertEquals((await player.send(path, { method: "POST", body })).status, 413);
    assert(sent < (mebibytes + 0.5) * 2 ** 20);
  }
});

Deno.test("settings have defaults, and a bad one is named", () => {
  const read = (env) => readSettings((name) => env[name]);
  assertEquals(read({}), {
    port: 8000,
    collections: [],
    database: undefined,
    onDeploy: false,
    rateLimits: true,
    proxies: 0,
    restAfter: 30,
    keepDays: Infinity,
    bytesPerSecond: 256 * 2 ** 10,
    storageBytes: 200 * 2 ** 20,
  });
  assertEquals(read({ DENO_DEPLOY: "1", LIFE_TRUST_PROXY: "1" }).proxies, 0);
  assertThrows(() => read({ PORT: "80a" }), Error, 'PORT is "80a"');
  assertThrows(() => read({ LIFE_RATE_LIMIT: "no" }), Error, "on or off");
  assertThrows(() => read({ LIFE_TRUST_PROXY: "yes" }), Error, "LIFE_TRUST_PROXY");
});

appTest("a form has few fields, however it is encoded", async ({ player }) => {
  const multipart = new FormData();
  for (let i = 0; i < 33; i++) multipart.append("a", "");
  for (const path of ["/cells", "/import"]) {
    for (const fields of ["a&".repeat(33), multipart]) {
      const { status, text } = await player.post(path, fields);
      assertEquals([status, text], [413, "A form has at most 32 fields."]);
    }
  }
});

appTest("stalled uploads hold up nobody, and are dropped", async ({ kv, server, player }) => {
  using time = new FakeTime();
  const headers = {
    "Content-Type": "application/x-www-form-urlencoded",
    "Content-Length": 2 ** 24,
  };
  const stalled = [1, 2, 3].map(() => {
    const body = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) });
    return new Player(server).send("/import", { method: "POST", body, headers });
  });
  await kv.get(["a moment"]);
  const body = `pattern=${encodeURIComponent(noiseText(500))}`;
  const imported = await player.send("/import", {
    method: "POST",
    body,
    headers: { ...headers, "Content-Length": body.length },
  });
  assertEquals(imported.population, 100_000);
  let answers;
  Promise.all(stalled).then((all) => answers = all);
  // Each is timed from when its first piece has been read.
  for (; !answers; await kv.get(["a moment"])) time.tick(5000);
  for (const { status } of answers) assertEquals(status, 408);
});

appTest(
  "a long download is made as it is read, and dropped when it is not",
  async ({ server, player }) => {
    await player.upload("2o$2o2800$2800b2o$2800b2o!");
    const whole = await player.send("/export?format=plaintext");
    assertEquals([whole.html.length, whole.headers.get("Cache-Control")], [
      2803 * 2803,
      "no-store, no-transform",
    ]);
    using time = new FakeTime();
    const headers = { Cookie: `life=${player.cookies.get("life")}` };
    const unread = await server.fetch("/export?format=plaintext", { headers });
    time.tick(5000);
    await assertRejects(() => unread.text(), Error, "stalled");
  },
);

Deno.test("a URL-encoded body reads the same wherever its pieces are cut", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a &=+%2é€😀") });
  await fc.assert(
    fc.asyncProperty(text, text, fc.integer({ min: 1, max: 9 }), async (a, b, size) => {
      const fields = [[a, b], [b, a]];
      const bytes = new TextEncoder().encode(new URLSearchParams(fields));
      const pieces = Array.from(
        { length: Math.ceil(bytes.length / size) },
        (_, i) => bytes.slice(i * size, (i + 1) * size),
      );
      assertEquals(await Array.fromAsync(streamedFields(ReadableStream.from(pieces))), fields);
    }),
    { seed: 1, numRuns: 500 },
  );
});
