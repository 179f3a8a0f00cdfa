import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/lib/index.js";
import { writeDatasets } from "../../tools/datasets.ts";

const svm = await load();
const read = (text, options) => svm.read(Buffer.from(text), options);

const x = [
  [5.1, 3.5, 1400.5],
  [4.9, -3, 1250],
  [7, 0.32, 4700],
  [6.4, 3.2, 4500.25],
];
const y = ["cat", "cat", "dog", "dog"];
const rows = x.map((row, i) => [...row.map(String), y[i]]);
const names = ["length", "width", "mass"];
const table = [[...names, "pet"], ...rows];
const lines = (cells, separator = ",") => `${cells.map((row) => row.join(separator)).join("\n")}\n`;
const csv = lines(table);
const numbered = rows.map((row, i) => [i + 1, ...row]);

test("files as people save them give the same data", async () => {
  for (const [form, text, named = true] of [
    ["CSV", csv],
    ["TSV", lines(table, "\t")],
    ["spaces", lines(table, "   ")],
    ["bars", lines(table, "|")],
    ["no header", lines(rows), false],
    ["BOM and CRLF", `\ufeff${csv.replaceAll("\n", "\r\n")}`],
    ["CR", csv.replaceAll("\n", "\r")],
    ["a title and blank rows", `Pets of 2024\n\n${csv.replace("cat\n", "cat\n \n,,,\n")}\n\n`],
    ["padded notes", `Pets,,,\nRows,4,,\n${csv}`],
    ["a title and no header", `My pets\n${lines(rows, " ")}`, false],
    ["groups and units", `size,size,,\n${csv.replace("pet\n", "pet\ncm,cm,g,\n")}`],
    ["quotes", lines(table.map((row) => row.map((cell) => `"${cell}"`)))],
    ["stray spaces", lines(table, " ,\u00a0")],
    ["decimal commas", lines(table, ";").replaceAll(".", ",")],
    ["decimal commas and spaces", lines(table, " ").replaceAll(".", ",")],
    ["thousands", csv.replace("1400.5", '"1,400.5"').replace("1250", '"1,250"')],
    ["other minus signs and digits", csv.replace("-3", "−3").replace("5.1", "５．１")],
    ["per cent and currencies", csv.replace("5.1", "5.1%").replace("-3", "-$3").replace("4700", "4700 €")],
    ["full-width commas", lines(table, "，")],
    ["one full-width comma", csv.replace("4.9,", "4.9，")],
    ["trailing separators", csv.replaceAll("\n", ",\n")],
    ["tabs that align", lines(rows, "\t").replace("7\t", "7\t\t"), false],
    ["the label first", lines(table.map((row) => [row[3], ...row.slice(0, 3)]))],
    ["row numbers", lines([["", ...table[0]], ...numbered])],
    ["row numbers and no header", lines(numbered), false],
    ["R's table", lines([table[0].map((name) => `"${name}"`), ...numbered], " ")],
    ["NumPy's header", `# ${lines(table, " ")}# the end\n`],
    ["pandas' header", lines([["", 0, 1, 2, 3], ...numbered]), false],
    ["letter case", csv.replace("4500.25,dog", "4500.25,DOG")],
    [
      "LIBSVM from 1",
      lines(
        rows.map(([a, b, c, pet]) => [pet, `1:${a}`, `2:${b}`, `3:${c} # ok`]),
        " ",
      ),
      false,
    ],
    [
      "LIBSVM from 0",
      `# pets\n${lines(
        rows.map(([a, b, c, pet]) => [pet, `0:${a}`, `1:${b}`, `2:${c}`]),
        " ",
      )}`,
      false,
    ],
  ]) {
    const data = await read(text).catch((error) => assert.fail(`${form}: ${error.message}`));
    assert.deepEqual([data.x, data.y, data.rowsLeftOut], [x, y, 0], form);
    if (named) assert.deepEqual(data.featureNames, names, form);
  }
});

test("labels: spellings of a number or of a word are one class, unless asked", async () => {
  assert.deepEqual((await read("1 2 +1\n3 4 1.0\n5 6 -1\n")).y, [1, 1, -1]);
  assert.deepEqual((await read("1 3 3\n1 4 3\n-1 1 1\n")).y, [1, 1, -1]);
  const text = "1,2,Кот\n3,4,КОТ\n5,6,Кот\n7,8,cafe\u0301\n9,1,café\n";
  const folded = await read(text);
  assert.deepEqual(folded.y, ["Кот", "Кот", "Кот", "café", "café"]);
  assert.deepEqual(folded.notes, [{ key: "read.same_class", values: ["КОТ", "Кот"] }]);
  assert.deepEqual((await read(text, { matchCase: true })).classCounts, [2, 1, 2]);
  assert.deepEqual((await read("x,y,class\n1,2,'=a\n3,4,-\n")).y, ["=a", "-"]);
});

test("gaps and words are left out and counted, never read as zero", async () => {
  const data = await read(
    "a,b,town,label\n,1,Oslo,p\n2,NA,Rome,p\n3,about 4,Bern,q\n5,6,,q\n7,8,Riga,\n9,1,Oslo,p\n2,3\n",
  );
  assert.deepEqual(data.x.flat(), [5, 6, 9, 1]);
  assert.deepEqual([data.rowsLeftOut, data.columnsLeftOut], [5, [2]]);
  assert.match(data.warnings.join("\n"), /missing value: 4.*line 2.*“a”.*\n.*“about 4” on line 4.*\n.*\(town\)/);
  assert.deepEqual((await read("1.5,2x,1\n3,4,1\n5,6,-1\n")).notes, [{ key: "read.header_guessed", values: ["1"] }]);
});

test("what is ambiguous or wrong names its line and cause", async () => {
  for (const [text, cause, options] of [
    ["", /empty/],
    ["a,b,label\n", /no rows of numbers/],
    ["a;b;label\n1;2;p\n1,250;3;q\n", /Line 3: “1,250”.*decimal mark/],
    ['a,b,label\n1,2,"p\np"\n3,4,q\n1,5,2,q\n', /Line 5 has 4 cells.*3 columns/],
    ["a,b,label\n1,5,2,5,p\n3,5,4,5,q\n", /Line 2 has 5 cells/],
    ['a,b,label\n1,2,p\n3,4,"q\n5,6,q\n', /Line 3: a quotation mark/],
    ["1.5,2.5\n3.5,4.5\n", /Choose the label/],
    ["1 1:2 2:3\n2 1:4 2:x\n", /Line 2: “2:x”/],
    ["1 1:2 2:3\n2 1:4 1:5\n", /Line 2: “1:5”.*repeated/],
    ["1,2,p\n3,1e200,q\n", /Line 2.*1e100/],
    [[0xd0, 0xcf, 0x11, 0xe0, 0], /old\.xls is a workbook/, { name: "old.xls" }],
    [csv, /no column “height”/, { label: "height" }],
    [csv, /both the label and a feature/, { features: [0, 3] }],
    [csv, /“pet” does not hold numbers/, { label: 0, features: ["pet"] }],
    [csv, /“decimal”/, { decimal: "x" }],
    [csv, /Unknown option "sep"/, { sep: "," }],
    [csv, /“klingon” is not an encoding/, { encoding: "klingon" }],
  ]) {
    await assert.rejects(read(text, options), cause);
  }
  await assert.rejects(svm.read(7), { reason: { key: "read.source", values: [] } });
});

test("options settle what the file leaves open", async () => {
  const unclear = "a;label\n1,250;p\n2,500;q\n";
  assert.deepEqual((await read(unclear, { decimal: "," })).x, [[1.25], [2.5]]);
  assert.deepEqual((await read(unclear, { decimal: "." })).x, [[1250], [2500]]);
  assert.deepEqual((await read("2019,2020,kind\n1,2,p\n3,4,q\n", { header: true })).featureNames, ["2019", "2020"]);
  const gbk = [...Buffer.from("1,2,"), 0xca, 0xc7, ...Buffer.from("\n3,4,"), 0xb7, 0xf1];
  await assert.rejects(read(gbk), /not UTF-8 text. Choose its encoding/);
  assert.deepEqual((await read(gbk, { encoding: "gbk" })).y, ["是", "否"]);
});

test("the limits hold exactly", async () => {
  assert.equal((await read(`a,label\n${"1,p\n2,q\n".repeat(50_000)}`)).x.length, 100_000);
  for (const [source, cause] of [
    [new Uint8Array(100_000_001), /100 MB/],
    ["1,p\n".repeat(100_001), /100000 rows/],
    ["1 1:1\n".repeat(100_001), /100000 rows/],
    [`${"1,".repeat(30_000)}p\n`.repeat(900), /25000000 values/],
    ["1 99999:1\n".repeat(251), /25000000 values/],
    ["1 4000000000000:1\n", /100000 columns/],
    [lines([["a", "label"], ...Array.from({ length: 33 }, (_, i) => [0.5, i])]), /more than 32/],
  ]) {
    await assert.rejects(svm.read(source), cause);
  }
});

test("an open file gives a preview, and packed data for each choice of columns", async () => {
  const file = await svm.open(csv);
  assert.deepEqual(file.preview.firstRows, rows);
  assert.deepEqual(file.preview.columns.at(-1), { name: "pet", kind: "text" });
  assert.equal(file.choose().differInScale, true);
  const { data, columnsLeftOut, differInScale } = file.choose({ features: ["width", 0] });
  assert.deepEqual(data.x, { features: 2, values: Float64Array.from(x.flatMap(([a, b]) => [b, a])) });
  assert.deepEqual([data.labels, data.names], [Uint32Array.of(0, 0, 1, 1), ["cat", "dog"]]);
  assert.deepEqual([columnsLeftOut, differInScale], [[2], false]);
  file.close();
  assert.throws(() => file.choose(), /closed/);
});

test("a test file is read with the training file's columns and classes", async () => {
  const like = (await read(csv, { features: ["mass", "length"] })).pattern;
  const named = await read("PET,length,mass\nDog,1,2\nbird,3,4\n", { like });
  assert.deepEqual([named.x, named.y, named.classCounts, named.rowsLeftOut], [[[2, 1]], ["dog"], [0, 1], 1]);
  assert.deepEqual((await read("1,2,3,cat\n", { like })).x, [[3, 1]]);
  await assert.rejects(read("length,pet\n1,cat\n", { like }), /no column “mass”/);
  await assert.rejects(read("1,2,cat\n", { like }), /3 columns.*has 4/);
  const sparse = (await read("1 0:1 2:1\n-1 1:1\n")).pattern;
  assert.deepEqual((await read("-1 1:7\n", { like: sparse })).x, [[0, 7, 0]]);
  assert.deepEqual((await read("x2,x0,x1,label\n1,2,3,-1\n", { like: sparse })).x, [[2, 3, 1]]);
  const twins = (await read("a,a,A,pet\n1,2,3,cat\n4,5,6,dog\n")).pattern;
  assert.deepEqual((await read("A,pet,a,a\n3,cat,1,2\n", { like: twins })).x, [[1, 2, 3]]);
});

test("the built-in data sets read as they should", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "smo-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeDatasets(folder);
  const iris = await svm.read(readFileSync(join(folder, "iris.csv")));
  assert.deepEqual([iris.x[0], iris.classCounts, iris.differInScale], [[5.1, 3.5, 1.4, 0.2], [50, 50, 50], false]);
  const penguins = await svm.read(readFileSync(join(folder, "penguins.csv")));
  assert.deepEqual([penguins.classCounts, penguins.rowsLeftOut, penguins.differInScale], [[151, 68, 123], 2, true]);
  const evaluator = svm.evaluator(penguins);
  assert.ok(evaluator.evaluate({ folds: 5 }).validationError > 0.2);
  assert.ok(evaluator.evaluate({ folds: 5, standardise: true }).validationError < 0.05);
});

test("a unit's sign is dropped with a warning, and a second currency is not mixed in", async () => {
  const { x, y, warnings } = await read("price,label\n$3,好，很好\n($4.50),b\n€5,b\n6,好，很好\n");
  assert.deepEqual(
    [x.flat(), y],
    [
      [3, -4.5, 6],
      ["好，很好", "b", "好，很好"],
    ],
  );
  assert.match(warnings.join(), /“€5” on line 4.*without their unit.*price/);
  assert.deepEqual((await read("size;net\n5,1 cm;4g\n7 cm;5g\n9 mm;4g\n")).x, [[5.1], [7]]);
});
