import node from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

export const assert = (value, message) => node.ok(value, message ?? "Expected a truthy value");
export const assertEquals = (actual, expected, message) =>
  node.deepEqual(actual, expected, ...optional(message));
export const assertMatch = (text, pattern, message) =>
  node.match(text, pattern, ...optional(message));
export const assertNotMatch = (text, pattern, message) =>
  node.doesNotMatch(text, pattern, ...optional(message));

export function assertStringIncludes(text, part, message) {
  assert(text.includes(part), message ?? `Expected "${text}" to contain "${part}"`);
}

export function assertThrows(action, type, part) {
  try {
    action();
  } catch (error) {
    return check(error, type, part);
  }
  node.fail("Expected the function to throw");
}

export function assertRejects(action, type, part) {
  return action().then(
    () => node.fail("Expected the function to reject"),
    (error) => check(error, type, part),
  );
}

function check(error, type = Error, part = "") {
  assert(error instanceof type, `Expected a ${type.name}, but got ${error?.stack}`);
  assertStringIncludes(error.message, part);
  return error;
}

const optional = (message) => message === undefined ? [] : [message];

export function assertNotEquals(actual, other, message) {
  assert(!isDeepStrictEqual(actual, other), message ?? "The values should differ.");
}
