/** The path of the page of a library entry or a wonder. */
export function addressOf({ id }: { id: string }): string {
  return `/p/${encodeURIComponent(id)}`;
}
