import type { Document } from "./document";
import { parseJson } from "./json";
import { BUILT_START } from "./limits";

/** Reads YAML if the file's name ends in `.yaml` or `.yml`, and otherwise JSON, as it does a built game of any name. The YAML parser is loaded on first use. */
export async function parseDocument(text: string, file: string): Promise<Document> {
  return /\.ya?ml$/i.test(file) && !BUILT_START.test(text)
    ? (await import("./yaml")).parseYaml(text, file)
    : parseJson(text, file);
}
