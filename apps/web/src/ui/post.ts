import type { Localized, Problem } from "@prokura/core";

export type Problems = Localized<Problem>[];

/** Any reply may be a refusal instead, so every part of it may be absent. */
export type Reply<Body> = Partial<Localized<Body>> & { problems?: Problems };

const failures = {
  de: "Der Server hat nicht geantwortet. Ihre Eingabe ist noch da; versuchen Sie es gleich noch einmal.",
  en: "The server did not answer. What you entered is still here; try again in a moment.",
};

/** Never throws. A file goes as it is. `keepalive` lets a save finish while the tab is closing. */
export async function post<Body = object>(url: string, body: object = {}): Promise<Reply<Body>> {
  try {
    const response = await fetch(url, {
      method: "POST",
      ...(body instanceof Blob
        ? { body }
        : {
            headers: { "content-type": "application/json" },
            body: JSON.stringify(body),
            keepalive: document.hidden,
          }),
    });
    return await response.json();
  } catch {
    const message = document.documentElement.lang === "en" ? failures.en : failures.de;
    return { problems: [{ code: "unreachable", message }] } as Reply<Body>;
  }
}

/** Our own addresses without their origin, since one machine answers to several names. */
export function localPath(url: string): string {
  const { pathname, search } = new URL(url, "http://localhost");
  return pathname + search;
}
