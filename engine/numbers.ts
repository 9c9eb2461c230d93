/** 1234567 as "1,234,567". */
export function digits(count: number | bigint): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 cell", "2 cells". */
export function counted(count: number | bigint, noun: string): string {
  return `${digits(count)} ${noun}${`${count}` === "1" ? "" : "s"}`;
}
