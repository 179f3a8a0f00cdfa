// Files that reach the page by drag and drop, or through the browser's picker.
import { element } from "./dom.ts";

export interface GivenFile {
  /** With its folders, as in "digits/testDigits/9_45.txt". */
  name: string;
  file: Blob;
}

/** Resolves to true if it has taken the files. */
type Claim = (files: GivenFile[]) => boolean | Promise<boolean>;

const claims: Claim[] = [];

/** Lets a part of the page take files of its own kind, before they are read as a table. */
export function claimFiles(claim: Claim): void {
  claims.push(claim);
}

export async function isClaimed(files: GivenFile[]): Promise<boolean> {
  for (const claim of claims) if (await claim(files)) return true;
  return false;
}

const given = (file: File): GivenFile => ({ name: file.name, file });

async function filesUnder(entry: FileSystemEntry): Promise<GivenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A folder is listed in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return (await Promise.all(children.map(filesUnder))).flat();
    children.push(...batch);
  }
}

/** The files of a drop or a paste, with those in its folders. Call it while the event lasts. */
export async function filesOf(transfer: DataTransfer): Promise<GivenFile[]> {
  const lists = Array.from(transfer.items, (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return file ? [given(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

export function pickFiles(use: (files: GivenFile[]) => void): void {
  const input = element("input", { type: "file", multiple: true });
  input.onchange = () => use(Array.from(input.files ?? [], given));
  input.click();
}
