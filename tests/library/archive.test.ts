import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { load } from "../../dist/lib/index.js";

const svm = await load();

/** Its first `inked` lines are ones. */
const bitmap = (inked) =>
  Buffer.from(Array.from({ length: 32 }, (_, line) => `${(line < inked ? "1" : "0").repeat(32)}\r\n`).join(""));
const ink = ({ x }) => x.map((row) => row.reduce((sum, pixel) => sum + pixel) / 32);

const files = {
  "latest/trainingDigits/9_0.txt": bitmap(9),
  "latest/trainingDigits/1_0.txt": bitmap(1),
  "latest/testDigits/9_0.txt": bitmap(8),
  "latest/trainingDigits/.DS_Store": Buffer.of(0xff),
  "latest/testDigits/Thumbs.db": Buffer.of(0xff),
  "__MACOSX/latest/testDigits/._9_0.txt": Buffer.of(0xff),
  "latest/README.md": Buffer.from("Digits"),
};

test("bitmaps come alike from a zip and from a folder, without the junk", async () => {
  for (const source of [zipSync(files), Object.entries(files).map(([name, bytes]) => ({ name, bytes }))]) {
    const data = await svm.read(source);
    assert.deepEqual([ink(data), data.y, ink(data.test), data.test.y], [[1, 9], [1, 9], [8], [9]]);
    assert.deepEqual(data.notes, [{ key: "read.files_ignored", values: ["1", "latest/README.md"] }]);
  }
});

test("a zip of one table is that table", async () => {
  const archive = zipSync({ "pets.csv": Buffer.from("1,2,a\n3,4,b\n"), ".DS_Store": Buffer.of(0) });
  assert.deepEqual((await svm.read(archive)).y, ["a", "b"]);
});

test("an archive that cannot be used says why", async () => {
  for (const [archive, cause] of [
    [zipSync({ ...files, "1_1.txt": bitmap(1).subarray(34) }), /1_1\.txt has 31 lines/],
    [zipSync({ ...files, "1_1.txt": bitmap(1).fill("2", 40, 41) }), /1_1\.txt, line 2/],
    [zipSync(files).subarray(0, 200), /cannot be unpacked/],
    [zipSync({ "a.csv": bitmap(1), "b.csv": bitmap(1) }), /2 files/],
    [zipSync({ "[Content_Types].xml": Buffer.of(), "xl/workbook.xml": Buffer.of() }), /workbook.*paste/],
    [zipSync({ "1_0.txt": new Uint8Array(100_000_001) }, { level: 1 }), /100 MB/],
  ]) {
    await assert.rejects(svm.read(archive), cause);
  }
});
