import { entriesOf, watched } from "./app.js";

/** KV tells nobody when a key expires. This store notes it, and lets keys expire on demand. */
export function withExpiries(kv) {
  const expiries = new Map();
  const onCommit = async (commit, writes) => {
    const result = await commit();
    for (const { key, expireIn = Infinity } of result.ok ? writes : []) {
      expiries.set(`${key}`, Date.now() + expireIn);
    }
    return result;
  };
  const expiryOf = (key) => expiries.get(`${key}`);
  const expire = async () => {
    for (const { key } of await entriesOf(kv)) {
      if (expiryOf(key) <= Date.now()) await kv.delete(key);
    }
  };
  const plain = Object.fromEntries(
    ["get", "set", "delete"].map((call) => [call, kv[call].bind(kv)]),
  );
  return { ...watched(kv, { onCommit }), ...plain, expiryOf, expire };
}

/** The keys of all that players have made. The rest is meant to expire within a day. */
export async function lastingKeysOf(kv) {
  const keys = (await entriesOf(kv)).map(({ key }) => key);
  return keys.filter(([kind]) => !["once", "code", "presence"].includes(kind));
}
