import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { TabLinks } from "@/ui/tab-links";

const tabs = {
  journal: { path: "", label: { de: "Journal", en: "Journal" } },
  assets: { path: "/assets", label: { de: "Anlagen", en: "Assets" } },
  payroll: { path: "/payroll", label: { de: "Lohn", en: "Payroll" } },
  opening: { path: "/opening", label: { de: "Umzug", en: "Moving in" } },
  founding: { path: "/founding", label: { de: "Gründung", en: "Founding" } },
};

interface Props {
  companyId: string;
  current?: keyof typeof tabs;
  /** Only a GmbH or UG has a founding in its books. */
  isIncorporated: boolean;
}

export async function LedgerTabs({ companyId, current, isIncorporated }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <TabLinks
      label={t({ de: "Bereiche der Buchhaltung", en: "Parts of the ledger" })}
      tabs={Object.entries(tabs)
        .filter(([id]) => id !== "founding" || isIncorporated)
        .map(([id, { path, label }]) => ({
          label: t(label),
          href: `/companies/${companyId}/ledger${path}`,
          isCurrent: id === current,
        }))}
    />
  );
}
