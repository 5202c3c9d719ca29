import type { ElsterSchema } from "@prokura/core";

const version = "202401";

export function questionnaireSchema(dataType: "KapG" | "EUn"): ElsterSchema {
  return {
    procedure: "ElsterFSE",
    dataType,
    dataVersion: `ElsterFSE_${dataType}_${version}`,
    namespace: `http://finkonsens.de/elster/elsterfse/${dataType.toLowerCase()}/v${version}`,
    version,
    root: `FsE_${dataType}`,
    wrapper: dataType,
  };
}
