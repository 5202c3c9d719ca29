import { trustedOrigins } from "@prokura/accounts";
import { isRefusal, type Locale, localize, refuse, refuseAsNotFound } from "@prokura/core";
import type { Platform } from "@prokura/services";
import type { Attachment, Person } from "@prokura/signoff";
import { z } from "zod";
import { application } from "./application";
import { fileHeaders } from "./file-headers";
import { currentLocale } from "./locale";
import { currentLogin } from "./login";

export type Params = Record<string, string>;
export type Route<Named extends Params> = (
  request: Request,
  context: { params: Promise<Named> },
) => Promise<Response>;

export interface Incoming<Named> {
  platform: Platform;
  request: Request;
  params: Named;
  locale: Locale;
}

const statuses: Record<string, number> = { signedOut: 401, foreignOrigin: 403, notFound: 404, tooLarge: 413 };

/** What the handler returns goes out as JSON in the person's language, and so does a refusal. */
export function route<Named extends Params>(
  handle: (incoming: Incoming<Named>) => Promise<object>,
): Route<Named> {
  return async (request, context) => {
    const locale = await currentLocale();
    const { platform } = application();
    const json = (body: object, status = 200): Response =>
      Response.json(localize(body, locale), { status, headers: { "cache-control": "no-store" } });
    try {
      const params = await context.params;
      const ids = Object.entries(params ?? {}).filter(([name]) => name.endsWith("Id"));
      if (!ids.every(([, id]) => z.guid().safeParse(id).success)) refuseAsNotFound();
      if (
        request.method !== "GET" &&
        !trustedOrigins(platform.settings).includes(request.headers.get("origin") ?? "")
      ) {
        refuse("foreignOrigin", {
          de: `Öffnen Sie Prokura unter ${platform.settings.url}, um etwas zu ändern.`,
          en: `Open Prokura at ${platform.settings.url} to make changes.`,
        });
      }
      const reply = await handle({ platform, request, params, locale });
      return reply instanceof Response ? reply : json(reply);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return json({ problems: error.problems }, statuses[error.problems[0]?.code ?? ""] ?? 400);
    }
  };
}

/** A route under a company, for a person with a browser login. */
export function companyRoute<Named extends { companyId: string } & Params>(
  handle: (incoming: Incoming<Named> & { person: Person }) => Promise<object>,
): Route<Named> {
  return route<Named>(async (incoming) => {
    const login =
      (await currentLogin()) ??
      refuse("signedOut", {
        de: "Sie sind nicht mehr angemeldet. Melden Sie sich in einem neuen Tab an und versuchen Sie es hier noch einmal.",
        en: "You are no longer signed in. Sign in again in a new tab, then try once more here.",
      });
    return handle({
      ...incoming,
      person: { companyId: incoming.params.companyId, userId: login.user.id, via: "form" },
    });
  });
}

const largestBody = 256 * 1024;

/** Node reads no more of a body than its Content-Length says. */
export async function readBody<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body> {
  if (!(Number(request.headers.get("content-length") ?? Infinity) <= largestBody)) {
    refuse("tooLarge", {
      de: "Das ist zu lang. Kürzen Sie die Eingabe.",
      en: "That is too long. Shorten it.",
    });
  }
  const parsed = schema.safeParse(await request.json().catch(() => undefined));
  return parsed.success
    ? parsed.data
    : refuse("invalidInput", { de: "Diese Anfrage ist nicht lesbar.", en: "This request cannot be read." });
}

export function download(
  { fileName, contentType, bytes }: Attachment,
  disposition: "inline" | "attachment" = contentType === "application/pdf" ? "inline" : "attachment",
): Response {
  return new Response(new Uint8Array(bytes), { headers: fileHeaders(fileName, contentType, disposition) });
}
