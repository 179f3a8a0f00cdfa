// The licences of everything that the built site contains, read from the installed packages.
import { cpSync, existsSync, globSync, readFileSync } from "node:fs";
import { datasets } from "./datasets.ts";
import { mnistCredit } from "./mnist.ts";

/** Conda leaves licences in its download cache, which may be cleaned, so the first build keeps a copy. */
function condaLicence(name: string, prefix = "env"): string {
  const kept = `.tools/${prefix}/licences/${name}`;
  if (!existsSync(kept)) {
    const [record = ""] = globSync(`.tools/${prefix}/conda-meta/${name}-*.json`);
    cpSync(`${JSON.parse(readFileSync(record, "utf8")).extracted_package_dir}/info/licenses`, kept, {
      recursive: true,
    });
  }
  return `${kept}/*`;
}

const npmLicence = (name: string): string => `node_modules/${name}/LICENSE*`;
const emscripten = ".tools/env/lib/emscripten-*";

function read(pattern: string): string {
  const files = globSync(pattern);
  if (files.length === 0) throw new Error(`No licence at ${pattern}`);
  return files.map((file) => readFileSync(file, "utf8")).join("\n");
}

export function notices(): string {
  const licences: [title: string, pattern: string][] = [
    ["SMO Playground", "LICENSE"],
    ["Dear ImGui", ".tools/imgui/LICENSE.txt"],
    ["Emscripten, with its GLFW", `${emscripten}/LICENSE`],
    ["musl", `${emscripten}/system/lib/libc/musl/COPYRIGHT`],
    ["libc++", `${emscripten}/system/lib/libcxx/LICENSE.TXT`],
    ["xsimd", condaLicence("xsimd")],
    ["fast_float", condaLicence("fast_float")],
    ["IBM Plex Sans (a subset)", condaLicence("font-ttf-ibm-plex-sans")],
    ["DejaVu Sans and DejaVu Math TeX Gyre (subsets)", condaLicence("font-ttf-dejavu")],
    ["Noto Sans CJK (a subset)", condaLicence("font-ttf-noto-cjk", "cjk")],
    ["Temml", npmLicence("temml")],
    ["uqr", npmLicence("uqr")],
    ["Papa Parse", npmLicence("papaparse")],
    ["fflate", npmLicence("fflate")],
  ];
  return [
    ...licences.map(([title, pattern]) => [title, read(pattern)]),
    ...datasets.map(({ title, credit, licence }) => [`Data: ${title}`, `${credit}\nLicence: ${licence}`]),
    ["Data: MNIST", `${mnistCredit}\n\n${read(npmLicence("mnist"))}`],
  ]
    .map(([title, words]) => `${title}\n${"=".repeat(72)}\n\n${words}\n`)
    .join("\n\n");
}
