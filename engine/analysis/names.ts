export const NAMES: Readonly<Record<string, string>> = {};
