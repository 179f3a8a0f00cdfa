// Jobs that read one file, and keep it while the user chooses its columns.
import type { Choice, DataFile, OpenOptions, Preview, Selection, Summary } from "../library/file-types.ts";
import type { Svm } from "../library/types.ts";

let opened: DataFile | undefined;
let chosen: Selection | undefined;

export async function openFile(
  svm: Svm,
  { files, options }: { files: { name: string; file: Blob }[]; options: OpenOptions },
): Promise<Preview> {
  opened?.close();
  opened = chosen = undefined;
  const source = await Promise.all(files.map(async ({ name, file }) => ({ name, bytes: await file.arrayBuffer() })));
  opened = await svm.open(source, options);
  return opened.preview;
}

/** The rows stay here until they are taken, as a preview has no need of them. */
export function chooseColumns(_svm: Svm, choice: Choice): Summary | undefined {
  chosen = undefined;
  chosen = opened?.choose(choice);
  if (!chosen) return undefined;
  const { data, test, ...summary } = chosen;
  return summary;
}

export function takeRows(_svm: Svm, _nothing: undefined): Selection | undefined {
  return chosen;
}
