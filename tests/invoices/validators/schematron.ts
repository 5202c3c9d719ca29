import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import SaxonJS from "saxon-js";

const cache = fileURLToPath(new URL("../../../node_modules/.cache/schematron", import.meta.url));
const compiler = createRequire(import.meta.url).resolve("xslt3");

const rootOf = async (file: string) => (await SaxonJS.getResource({ file, type: "xml" })).documentElement;
const children = (parent, name: string) =>
  SaxonJS.XPath.evaluate(`*:${name}`, parent, { resultForm: "array" });
const quoted = (node, name: string) =>
  `"${node.getAttribute(name).replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
const variables = (parent) =>
  children(parent, "let")
    .map((one) => `<xsl:variable name=${quoted(one, "name")} select=${quoted(one, "value")}/>`)
    .join("\n");

/** Within a pattern, only the first rule that matches a node applies. */
function templates(pattern, mode: string): string[] {
  return children(pattern, "rule").map((rule, index, all) => {
    const asserts = children(rule, "assert").map(
      (one) =>
        `<xsl:choose><xsl:when test=${quoted(one, "test")}/>
         <xsl:otherwise>${one.getAttribute("flag")}:${one.getAttribute("id")};</xsl:otherwise></xsl:choose>`,
    );
    return `<xsl:template mode="${mode}" match=${quoted(rule, "context")} priority="${all.length - index}">
      ${variables(rule)}${asserts.join("\n")}</xsl:template>`;
  });
}

async function stylesheetOf(file: string): Promise<string> {
  const schema = await rootOf(file);
  const included = children(schema, "include").map((one) =>
    rootOf(join(dirname(file), one.getAttribute("href"))),
  );
  const patterns = [...(await Promise.all(included)), ...children(schema, "pattern")];
  const namespaces = children(schema, "ns").map(
    (ns) => `xmlns:${ns.getAttribute("prefix")}=${quoted(ns, "uri")}`,
  );
  const modes = patterns.flatMap((pattern, index) => [
    variables(pattern),
    `<xsl:mode name="p${index}" on-no-match="deep-skip"/>`,
    ...templates(pattern, `p${index}`),
  ]);
  const passes = patterns.map((_, index) => `<xsl:apply-templates select="//*|//@*" mode="p${index}"/>`);
  return `<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform" ${namespaces.join(" ")}>
    <xsl:output method="text"/>${variables(schema)}${modes.join("\n")}
    <xsl:template match="/">${passes.join("")}</xsl:template></xsl:stylesheet>`;
}

/** A function from an XML document to the rules that it breaks, as `fatal:BR-CO-15`. Compiling is cached. */
export async function loadRules(file: string): Promise<(xml: string) => string[]> {
  const stylesheet = await stylesheetOf(file);
  const stem = join(cache, createHash("sha256").update(stylesheet).digest("hex").slice(0, 16));
  if (!existsSync(`${stem}.json`)) {
    await mkdir(cache, { recursive: true });
    await writeFile(`${stem}.xsl`, stylesheet);
    const unfinished = `${stem}.${process.pid}.json`;
    await promisify(execFile)(process.execPath, [
      compiler,
      `-xsl:${stem}.xsl`,
      `-export:${unfinished}`,
      "-nogo",
    ]);
    await rename(unfinished, `${stem}.json`);
  }
  const stylesheetInternal = JSON.parse(await readFile(`${stem}.json`, "utf8"));
  return (sourceText) => {
    const { principalResult } = SaxonJS.transform({
      stylesheetInternal,
      sourceText,
      destination: "serialized",
    });
    return (principalResult ?? "").split(";").filter(Boolean);
  };
}
