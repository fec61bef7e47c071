import type { Document } from "./document";
import { parseJson } from "./json";

/** Reads YAML if the file's name ends in `.yaml` or `.yml`, and otherwise JSON. The YAML parser is loaded on first use. */
export async function parseDocument(text: string, file: string): Promise<Document> {
  return /\.ya?ml$/i.test(file) ? (await import("./yaml")).parseYaml(text, file) : parseJson(text, file);
}
