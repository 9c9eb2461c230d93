/** `Object.keys` for a constant object, typed as its own keys rather than as `string`. */
export function keysOf<T extends object>(constants: T): (keyof T & string)[] {
  return Object.keys(constants).filter((key): key is keyof T & string => key in constants);
}
