import type { ElsterEntry, ElsterForm, ElsterMapping } from "@prokura/core";
import type { EricDocument } from "@prokura/services";
import { writeXml, type XmlTree } from "@prokura/services/xml";

export function dataVersionOf({ dataType, version }: ElsterMapping): string {
  return `ElsterFSE_${dataType}_${version}`;
}

/** ELSTER's server checks a document with this Testmerker, and then discards it. */
const testmerker = "700000004";

export function documentOf(
  mapping: ElsterMapping,
  form: ElsterForm,
  { herstellerId, isTest = false }: { herstellerId: string; isTest?: boolean },
): EricDocument {
  const { dataType, version } = mapping;
  const namespace = `http://finkonsens.de/elster/elsterfse/${dataType.toLowerCase()}/v${version}`;
  const xml = writeXml({
    Elster: {
      "@xmlns": "http://www.elster.de/elsterxml/schema/v11",
      TransferHeader: {
        "@version": "11",
        Verfahren: "ElsterFSE",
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
          Nutzdaten: {
            [`FsE_${dataType}`]: {
              "@xmlns": namespace,
              "@version": version,
              [dataType]: treeOf(form.entries),
            },
          },
        },
      },
    },
  });
  return { xml, dataVersion: dataVersionOf(mapping) };
}

function treeOf(entries: ElsterEntry[]): XmlTree {
  const root: XmlTree = {};
  for (const { at, value } of entries) {
    if (value !== undefined) at.split("/").reduce(childOf, root)["#text"] = value;
  }
  return root;
}

/** `step` is a name, with its position in brackets unless that is the first. */
function childOf(parent: XmlTree, step: string): XmlTree {
  const [name = "", position = "1"] = step.split(/[[\]]/);
  parent[name] ??= [];
  const siblings = parent[name] as XmlTree[];
  siblings[Number(position) - 1] ??= {};
  return siblings[Number(position) - 1] as XmlTree;
}
