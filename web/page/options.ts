// How the page is shown, from the query of its address. The scene is in the fragment.
const query = new URLSearchParams(location.search);

export const embedParts = ["views", "setup", "details"] as const;
export type EmbedPart = (typeof embedParts)[number];

export const options = {
  language: query.get("lang"),
  presenting: query.has("present"),
  embedded: query.has("embed") || window.parent !== window,
  shows: (part: EmbedPart): boolean => query.get("embed")?.split(",").includes(part) ?? true,
};

/** Writes an option into the address, or with null takes it out, so that it outlasts a reload. */
export function keepOption(name: "lang" | "present", value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}
