import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";

/** What Chromium sends with a poll, besides the cookies. */
const HEADERS = [
  "Host: localhost",
  "Connection: keep-alive",
  'sec-ch-ua: "Chromium";v="156", "Not-A.Brand";v="24"',
  "sec-ch-ua-mobile: ?0",
  'sec-ch-ua-platform: "Linux"',
  "User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/156.0.0.0 Safari/537.36",
  "HX-Request: true",
  "HX-Request-Type: partial",
  "HX-Source: div#poller",
  "HX-Target: div#poller",
  "HX-Current-URL: http://localhost/",
  "Accept: text/html",
  "Sec-Fetch-Site: same-origin",
  "Sec-Fetch-Mode: cors",
  "Sec-Fetch-Dest: empty",
  "Referer: http://localhost/",
  "Accept-Encoding: gzip, deflate, br, zstd",
  "Accept-Language: en-US,en;q=0.9",
].join("\r\n");

const FIELDS = /name="(generation|revision|viewer|picture|board)" value="(\w+)"/g;

/**
 * A tab that polls over a connection of its own, with the fields, cookies and headers of the page.
 * `fetch` would take as much of the machine as the server that is being measured.
 */
export class Watcher {
  /** The compressed size of the last answer's body. */
  bytes = 0;
  #buffer = new Uint8Array(65_536);

  /** Releases without patches ignore the field. */
  static async connect(server, player) {
    const watcher = new Watcher();
    watcher.fields = { screen: "desktop", patch: 1 };
    watcher.#readFields((await player.page()).html);
    watcher.cookies = player.cookies;
    watcher.socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(server.env.PORT) });
    return watcher;
  }

  /** Throws unless the answer goes on from the last. */
  async poll() {
    const before = Number(this.fields.generation);
    const body = await this.get("/tick");
    this.#readFields(gunzipSync(body).toString("latin1"));
    if (!(Number(this.fields.generation) > before)) throw new Error("A board did not advance");
  }

  async get(path) {
    const cookies = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const line = `GET ${path}?${new URLSearchParams(this.fields)} HTTP/1.1`;
    await this.socket.write(Buffer.from(`${line}\r\n${HEADERS}\r\nCookie: ${cookies}\r\n\r\n`));
    let answer = Buffer.alloc(0);
    while (!isWhole(answer.toString("latin1"))) {
      const length = await this.socket.read(this.#buffer);
      if (length === null) throw new Error("The server closed the connection");
      answer = Buffer.concat([answer, this.#buffer.subarray(0, length)]);
    }
    const end = answer.indexOf("\r\n\r\n");
    const head = answer.toString("latin1", 0, end);
    if (!head.startsWith("HTTP/1.1 200")) throw new Error(head);
    for (const [, name, value] of head.matchAll(/set-cookie: (\w+)=([^;]*)/gi)) {
      this.cookies.set(name, value);
    }
    this.bytes = answer.length - end - 4;
    return answer.subarray(end + 4);
  }

  #readFields(html) {
    for (const [, name, value] of html.matchAll(FIELDS)) this.fields[name] = value;
  }
}

function isWhole(answer) {
  const [, length] = /content-length: (\d+)/i.exec(answer) ?? [];
  const end = answer.indexOf("\r\n\r\n");
  if (end < 0) return false;
  if (answer.startsWith("HTTP/1.1 204")) return true;
  return length ? answer.length >= end + 4 + Number(length) : answer.endsWith("0\r\n\r\n");
}
