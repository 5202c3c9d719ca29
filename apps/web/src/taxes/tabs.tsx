import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { TabLinks } from "@/ui/tab-links";

const tabs = {
  returns: { path: "", label: { de: "Umsatzsteuer", en: "VAT returns" } },
  "eu-sales": { path: "/eu-sales", label: { de: "EU-Umsätze", en: "EU sales" } },
  deadlines: { path: "/deadlines", label: { de: "Fristen", en: "Deadlines" } },
  closing: { path: "/closing", label: { de: "Abschluss", en: "Closing" } },
  datev: { path: "/datev", label: { de: "DATEV", en: "DATEV" } },
  advisor: { path: "/advisor", label: { de: "Steuerberater", en: "Tax advisor" } },
  settings: { path: "/settings", label: { de: "Einstellungen", en: "Settings" } },
};

interface Props {
  companyId: string;
  current?: keyof typeof tabs;
}

export async function TaxTabs({ companyId, current }: Props): Promise<ReactNode> {
  const t = await translator();
  return (
    <TabLinks
      label={t({ de: "Bereiche der Steuern", en: "Parts of taxes" })}
      tabs={Object.entries(tabs).map(([id, { path, label }]) => ({
        label: t(label),
        href: `/companies/${companyId}/taxes${path}`,
        isCurrent: id === current,
      }))}
    />
  );
}
