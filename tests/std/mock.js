import { mock } from "node:test";

export function stub(object, method, replacement = () => {}) {
  const { mock: spy } = mock.method(object, method, replacement);
  return {
    get calls() {
      return spy.calls.map((call) => ({ args: [...call.arguments] }));
    },
    [Symbol.dispose]: () => spy.restore(),
  };
}
