import type { ElsterForm } from "@prokura/core";
import { type EricDocument, elsterPayload } from "@prokura/services";
import { writeXml } from "@prokura/services/xml";

/** ELSTER's server checks a document with this Testmerker, and then discards it. */
const testmerker = "700000004";

export function documentOf(
  form: ElsterForm,
  { herstellerId, isTest = false }: { herstellerId: string; isTest?: boolean },
): EricDocument {
  const { procedure, dataType, dataVersion } = form.schema;
  const xml = writeXml({
    Elster: {
      "@xmlns": "http://www.elster.de/elsterxml/schema/v11",
      TransferHeader: {
        "@version": "11",
        Verfahren: procedure,
        DatenArt: dataType,
        Vorgang: "send-Auth",
        Testmerker: isTest ? testmerker : undefined,
        HerstellerID: herstellerId,
        DatenLieferant: "Prokura",
        Datei: { Verschluesselung: "CMSEncryptedData", Kompression: "GZIP", TransportSchluessel: "" },
      },
      DatenTeil: {
        Nutzdatenblock: {
          NutzdatenHeader: {
            "@version": "11",
            NutzdatenTicket: "1",
            Empfaenger: { "@id": "F", "#text": form.office },
          },
          Nutzdaten: elsterPayload(form),
        },
      },
    },
  });
  return { xml, dataVersion };
}
