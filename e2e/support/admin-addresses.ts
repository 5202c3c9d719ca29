import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";

/** Every page and route of the admin view, by its file, such as `/admin/cases/[caseId]`. */
export const adminFiles = readdirSync("apps/web/src/app", { recursive: true, encoding: "utf8" })
  .map((file) => /^((?:api\/)?admin(?:\/.+)?)\/(page\.tsx|route\.ts)$/.exec(file))
  .filter((match) => match !== null)
  .map(([, folder, name]) => ({
    pattern: `/${folder}`.replace(/\/\(.+?\)/g, ""),
    isPage: name === "page.tsx",
  }));

/** Follows the links that a member of staff sees, so that each pattern is tried on something that exists. */
export async function realAddresses(request, url) {
  const found = new Map(
    adminFiles.filter(({ pattern }) => !pattern.includes("[")).map(({ pattern }) => [pattern, pattern]),
  );
  const ids = {};
  for (const [pattern, path] of found) {
    if (!adminFiles.some((file) => file.pattern === pattern && file.isPage)) continue;
    const html = await (await request.get(url + path)).text();
    for (const { pattern: other } of adminFiles.filter((file) => !found.has(file.pattern))) {
      const link = new RegExp(`href="(${other.replace(/\[(\w+)\]/g, '(?<$1>[^/"?#]+)')})["?#]`).exec(html);
      if (link) found.set(other, link[1]);
      Object.assign(ids, link?.groups);
    }
  }
  return adminFiles.map((file) => ({
    ...file,
    isLinked: found.has(file.pattern),
    path:
      found.get(file.pattern) ?? file.pattern.replace(/\[(.+?)\]/g, (_, name) => ids[name] ?? randomUUID()),
  }));
}

/** What a browser says when it has the admin layout already, so that Next.js renders the page without it. */
export const pastLayout = {
  rsc: "1",
  "next-router-state-tree": encodeURIComponent(
    JSON.stringify([
      "",
      { children: ["admin", { children: ["elsewhere", { children: ["__PAGE__", {}] }] }] },
    ]),
  ),
};
