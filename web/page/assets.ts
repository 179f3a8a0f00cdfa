import { byId } from "./dom.ts";

/** What tools/release.ts writes into the page. */
export interface Release {
  /** A hash of all its files. */
  id: string;
  /** On a site each file has its hash. In the single file it has its content, as a data: address. */
  files: Record<string, { integrity?: string; address?: string }>;
  singleFile: boolean;
  /** Where the site is published, if the build was told. */
  home?: string | undefined;
}

export const release: Release = JSON.parse(byId("release").textContent ?? "");

/** A file of the site, by its name in dist/site. Its hash keeps out the file of any other release. */
export async function fetchAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const { address = name, integrity = "" } = release.files[name] ?? {};
  const response = await fetch(address, { integrity, cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function fetchText(name: string): Promise<string> {
  return new TextDecoder().decode(await fetchAsset(name));
}
