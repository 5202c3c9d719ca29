import type { Settings } from "@prokura/services";
import { perform } from "./perform";

export async function printOfficeImport(
  settings: Settings,
  bytes: Uint8Array,
  options: { kind?: "tax" | "trade"; replace?: boolean },
): Promise<void> {
  const { kind, counts, ignored } = await perform(settings, "importOffices", {
    bytes,
    kind: options.kind && `${options.kind}Office`,
    replace: options.replace,
  });
  const { added, updated, unchanged, removed } = counts;
  const rest = `${unchanged ? `, ${unchanged} unchanged` : ""}${removed ? `, ${removed} removed` : ""}`;
  console.error(
    `${kind === "taxOffice" ? "Tax" : "Trade"} offices: ${added} added, ${updated} updated${rest}.`,
  );
  if (ignored.length > 0) console.error(`Not read: ${ignored.map((one) => JSON.stringify(one)).join(", ")}.`);
}
