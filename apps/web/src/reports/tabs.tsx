import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { TabLinks } from "@/ui/tab-links";

const tabs = {
  overview: { path: "", label: { de: "Überblick", en: "Overview" } },
  profit: { path: "/profit", label: { de: "Gewinn", en: "Profit" } },
  expenses: { path: "/expenses", label: { de: "Ausgaben", en: "Expenses" } },
  balance: { path: "/balance", label: { de: "Bilanz", en: "Balance sheet" } },
  reserve: { path: "/reserve", label: { de: "Steuerrücklage", en: "Set aside for tax" } },
  yearEnd: { path: "/year-end", label: { de: "Jahresende", en: "Year end" } },
};

interface Props {
  companyId: string;
  current?: keyof typeof tabs;
  /** The key of a period that the person chose, which the other reports then keep. */
  period?: string;
}

export async function ReportTabs({ companyId, current, period }: Props): Promise<ReactNode> {
  const t = await translator();
  const query = period ? `?${new URLSearchParams({ period })}` : "";
  return (
    <TabLinks
      label={t({ de: "Auswertungen", en: "Reports" })}
      tabs={Object.entries(tabs).map(([tab, { path, label }]) => ({
        label: t(label),
        href: `/companies/${companyId}/reports${path}${tab === "reserve" || tab === "yearEnd" ? "" : query}`,
        isCurrent: tab === current,
      }))}
    />
  );
}
