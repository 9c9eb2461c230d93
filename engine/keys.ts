/** The keys of an object of constants, with their own type where `Object.keys` gives `string`. */
export function keysOf<T extends object>(constants: T): (keyof T & string)[] {
  return Object.keys(constants).filter((key): key is keyof T & string => key in constants);
}
