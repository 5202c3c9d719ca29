import { Readable } from "node:stream";
import { countTry } from "@prokura/accounts";
import type { StreamedZip } from "@prokura/services/zip";
import type { Person } from "@prokura/signoff";
import { personAt } from "./page";
import { type Incoming, type Route, route } from "./route";

type Named = { companyId: string };

/** A link that people follow, so it leads through the sign-in page where need be. */
export function exportRoute(
  make: (incoming: Incoming<Named>, person: Person) => Promise<StreamedZip>,
): Route<Named> {
  return route<Named>(async (incoming) => {
    const person = await personAt(incoming.params.companyId);
    const wait = await countTry(incoming.platform, "exports", person.userId);
    if (wait) {
      const words = {
        de: `Zu viele Exporte in kurzer Zeit. Versuchen Sie es in ${wait} Sekunden wieder.`,
        en: `Too many exports in a short time. Try again in ${wait} seconds.`,
      };
      return new Response(words[incoming.locale], { status: 429, headers: { "retry-after": String(wait) } });
    }
    const { fileName, chunks } = await make(incoming, person);
    return new Response(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, {
      headers: {
        "content-type": "application/zip",
        "content-disposition": `attachment; filename="${fileName}"`,
        "cache-control": "no-store",
      },
    });
  });
}
