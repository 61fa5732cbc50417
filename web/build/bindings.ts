// Writes the TypeScript side of the wasm boundary, from the compiler's own reading of its C: each
// export's signature, the enumerations that those name, and whatever is marked with PUBLISH.
// Usage: tsx web/build/bindings.ts OUTPUT FILE...
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

/** The parts of clang's syntax tree that matter here. */
interface Syntax {
  kind: string;
  name?: string;
  value?: string;
  type?: { qualType: string; desugaredQualType?: string };
  inner?: Syntax[];
}

type Constants = [name: string, value: number][];

const [output = "", ...files] = process.argv.slice(2);
const PUBLISHED = "published_";

function declarationsIn(file: string): Syntax[] {
  const flags = ["-std=c11", "-Ic", "-msimd128", "-fsyntax-only", "-Xclang", "-ast-dump=json"];
  const json = execFileSync("emcc", [...flags, file], { encoding: "utf8", maxBuffer: 2 ** 28 });
  return (JSON.parse(json) as Syntax).inner ?? [];
}

const partsOf = ({ inner = [] }: Syntax, kind: string) =>
  inner.filter((part) => part.kind === kind);

const valueIn = ({ value, inner }: Syntax): string | undefined =>
  value ?? (inner?.[0] && valueIn(inner[0]));

function constantsOf(enumeration: Syntax): Constants {
  let last = -1;
  return partsOf(enumeration, "EnumConstantDecl").map((constant) => {
    last = Number(valueIn(constant) ?? last + 1);
    return [constant.name ?? "", last];
  });
}

/** `RULE_LINES` and `RULE_BOGGLE` become `lines` and `boggle`. */
function enumerationSource(name: string, constants: Constants): string {
  const words = constants.map(([constant]) => constant.toLowerCase().split("_"));
  const shared = words[0]?.findIndex((word, at) => words.some((other) => other[at] !== word));
  const fields = constants.map(
    ([, value], at) => `"${words[at]?.slice(shared).join("-")}": ${value}`,
  );
  return `export const ${name} = { ${fields.join(", ")} } as const;
export type ${name} = keyof typeof ${name};`;
}

const declarations = files.flatMap(declarationsIn);

const constants = new Map<string, number>();
const enumerations = new Map<string, Constants>();
declarations.forEach((declaration, at) => {
  if (declaration.kind !== "EnumDecl") return;
  for (const [name, value] of constantsOf(declaration)) constants.set(name, value);
  const { name = "", type } = declarations[at + 1] ?? {};
  if (type?.qualType === `enum ${name}`) enumerations.set(name, constantsOf(declaration));
});

const wanted = new Set(
  declarations.flatMap(({ name }) =>
    name?.startsWith(PUBLISHED) ? name.slice(PUBLISHED.length) : [],
  ),
);

function typeSource(cType: string, isResult = false): string {
  if (cType.includes("*")) return "Pointer";
  if (cType === "void") return "void";
  if (/^(bool|_Bool)$/.test(cType)) return isResult ? "0 | 1" : "boolean";
  if (/^u?int64_t$/.test(cType)) return "bigint";
  if (!enumerations.has(cType)) return "number";
  wanted.add(cType);
  return `Code<typeof ${cType}>`;
}

function signatureSource(declaration: Syntax): string {
  const parameters = partsOf(declaration, "ParmVarDecl").map(
    ({ name, type }) => `${name}: ${typeSource(type?.qualType ?? "")}`,
  );
  const result = declaration.type?.qualType.split("(")[0]?.trim() ?? "";
  return `  ${declaration.name}(${parameters.join(", ")}): ${typeSource(result, true)};`;
}

function definitionSource(name: string): string {
  const enumeration = enumerations.get(name);
  if (enumeration) return enumerationSource(name, enumeration);
  if (!constants.has(name)) throw new Error(`${name} is no enumeration, nor a constant of one`);
  return `export const ${name} = ${constants.get(name)};`;
}

const signatures = declarations
  .filter((declaration) => partsOf(declaration, "WebAssemblyExportNameAttr").length > 0)
  .map(signatureSource);

writeFileSync(
  output,
  `// Made from c/wasm by web/build/bindings.ts. Do not edit.

export type Pointer = number;

/** The number that the C has for a member of an enumeration. */
export type Code<Enumeration> = Enumeration[keyof Enumeration];

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
${signatures.join("\n")}
}

${[...wanted].sort().map(definitionSource).join("\n\n")}
`,
);
