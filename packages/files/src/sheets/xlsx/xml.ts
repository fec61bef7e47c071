import sax from "sax";
import type { Range } from "../../document/document";
import { type Archive, refuseWorkbook } from "./archive";

/** An element at its end. Names have no namespace prefix. */
export interface Element extends Range {
  readonly name: string;
  readonly parent: Element | undefined;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** The text directly inside it. */
  readonly text: string;
}

type OpenElement = { -readonly [Key in keyof Element]: Element[Key] };

const MAX_XML_DEPTH = 64;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Calls back for each element of a part, children first, keeping none. Gives the part's text. */
export function walkXml(archive: Archive, part: string, visit: (element: Element) => void): string {
  const xml = archive.read(part).toString();
  const parser = sax.parser(true);
  const open: OpenElement[] = [];
  parser.onerror = (error) => refuseWorkbook(archive.file, error);
  parser.onopentag = (tag) => {
    const attributes = Object.fromEntries(
      Object.entries(tag.attributes).map(([key, value]) => [localName(key), String(value)]),
    );
    const start = parser.startTagPosition - 1;
    open.push({ name: localName(tag.name), parent: open.at(-1), attributes, text: "", start, end: start });
    if (open.length > MAX_XML_DEPTH) refuseWorkbook(archive.file, `${part} is nested too deep`);
  };
  parser.ontext = parser.oncdata = (text) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.onclosetag = () => {
    const element = open.pop();
    if (element) visit(Object.assign(element, { end: parser.position }));
  };
  parser.write(xml).close();
  return xml;
}
