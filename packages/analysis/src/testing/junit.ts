import { explainVerdict, type Verdict } from "./verdict";

/** Text for an attribute or an element. What XML 1.0 cannot hold at all becomes U+FFFD. */
function xml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function counts(verdicts: readonly Verdict[]): string {
  return `tests="${verdicts.length}" failures="${verdicts.filter(({ passed }) => !passed).length}"`;
}

function testCase(suite: string, verdict: Verdict): string {
  const head = `    <testcase classname="${xml(suite)}" name="${xml(verdict.name)}"`;
  if (verdict.passed) return `${head}/>`;
  const lines = explainVerdict(verdict).map(xml);
  return `${head}>\n      <failure message="${lines[0]}">${lines.join("\n")}</failure>\n    </testcase>`;
}

/** A JUnit XML report, with one `testsuite` for each case file. */
export function toJUnit(suites: readonly { readonly name: string; readonly verdicts: readonly Verdict[] }[]): string {
  const body = suites.flatMap(({ name, verdicts }) => [
    `  <testsuite name="${xml(name)}" ${counts(verdicts)}>`,
    ...verdicts.map((verdict) => testCase(name, verdict)),
    "  </testsuite>",
  ]);
  const all = suites.flatMap(({ verdicts }) => verdicts);
  return ['<?xml version="1.0" encoding="UTF-8"?>', `<testsuites ${counts(all)}>`, ...body, "</testsuites>", ""].join(
    "\n",
  );
}
