import { notaries } from "@prokura/db";
import { importNotaries } from "@prokura/formation";
import { isRealAddress } from "./real-use";
import type { Stage } from "./stage";

export const sampleNotaries = {
  Berlin: { name: "Notarin Dr. Berta Muster", postcode: "10115", languages: "de, en", video: "ja" },
  Dresden: { name: "Notar Daniel Beispiel", postcode: "01067", languages: "de, pl", video: "nein" },
  Hamburg: { name: "Notarin Hanna Musterfrau", postcode: "20095", languages: "de, en", video: "ja" },
  Köln: { name: "Notar Dr. Kemal Mustermann", postcode: "50667", languages: "de, tr", video: "nein" },
  München: { name: "Notarin Marlene Beispiel", postcode: "80331", languages: "de, en, it", video: "ja" },
};

export type City = keyof typeof sampleNotaries;

export const notaryAddress = (city: City): string => `notariat-${sampleNotaries[city].postcode}@example.com`;

/** A directory of real notaries is left as it is. */
export async function fillNotaries({ platform: { db } }: Stage): Promise<void> {
  if ((await db.unsafeOwner.$count(notaries, isRealAddress(notaries.email))) > 0) return;
  const rows = Object.entries(sampleNotaries).map(([city, { name, postcode, languages, video }]) =>
    [name, notaryAddress(city as City), "Musterplatz 1", postcode, city, languages, video].join(";"),
  );
  await importNotaries(db, Buffer.from(["Name;E-Mail;Straße;PLZ;Ort;Sprachen;Video", ...rows].join("\n")));
}
