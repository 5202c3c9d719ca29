import { assetForm, assetLabels } from "@prokura/books";
import type { Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { RecordForm } from "@/bills/record-form";
import { bookkeeperAt } from "@/clients/access";
import { currentLocale, translator } from "@/server/locale";
import { TabLinks } from "@/ui/tab-links";
import { fieldsAt } from "./fields";
import { AssetHeading } from "./heading";

interface Way {
  label: Text;
  hint: Text;
  needed: string[];
  others: string[];
  folded: string[];
}

const life = ["kind", "years"];
const rarely = ["businessShare", "quantity", "method"];

const ways = {
  purchase: {
    label: { de: "Gekauft", en: "Bought" },
    hint: {
      de: "Kosten und Tag kommen aus dem Kauf. Bis 800 € netto genügt die Bezeichnung.",
      en: "Cost and day come from the purchase. Up to 800 € net, a name is enough.",
    },
    needed: ["name", "purchase"],
    others: life,
    folded: [...rarely, "cost", "acquiredOn"],
  },
  private: {
    label: { de: "Eingelegt", en: "Put in" },
    hint: {
      de: "Für etwas, das Ihnen privat gehörte. Als Kosten zählt sein Wert am Tag der Einlage, in den ersten drei Jahren höchstens der Kaufpreis abzüglich Abschreibung.",
      en: "For something that you owned privately. Its cost is its value on the day it is put in, and in its first three years at most its price less depreciation.",
    },
    needed: ["name", "cost", "acquiredOn"],
    others: life,
    folded: rarely,
  },
  earlier: {
    label: { de: "Aus früheren Büchern", en: "From earlier books" },
    hint: {
      de: "Mit den ursprünglichen Kosten und dem Tag der Anschaffung, wie im bisherigen Anlagenverzeichnis.",
      en: "With its original cost and day of acquisition, as in your register so far.",
    },
    needed: ["name", "cost", "acquiredOn"],
    others: [...life, "bookValue"],
    folded: rarely,
  },
  addition: {
    label: { de: "Nachtrag", en: "Addition" },
    hint: {
      de: "Eine weitere Rate, Nebenkosten oder eine Erstattung ändern die Kosten eines Anlageguts.",
      en: "A further instalment, an added cost or a refund changes the cost of an asset.",
    },
    needed: ["purchase", "addTo"],
    others: [],
    folded: [],
  },
} satisfies Record<string, Way>;

interface Props {
  person: Person;
  title: Text;
  query: Record<string, unknown>;
}

export async function NewAsset({ person: { companyId }, title, query }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  await bookkeeperAt(companyId, "ledger/assets");
  const list = `/companies/${companyId}/ledger/assets`;
  const origin =
    (Object.keys(ways) as (keyof typeof ways)[]).find((one) => one === query.origin) ?? "purchase";
  const { hint, needed, others, folded }: Way = ways[origin];
  const purchase: Record<string, string> =
    typeof query.purchase === "string" ? { purchase: query.purchase } : {};
  const known = needed.includes("purchase") ? purchase : {};
  return (
    <>
      <AssetHeading back={{ href: list, label: t(assetLabels.register) }}>{t(title)}</AssetHeading>
      <div className="mt-4 max-w-xl">
        <TabLinks
          label={t(assetLabels.origin)}
          tabs={Object.entries(ways).map(([id, { label }]) => ({
            label: t(label),
            href: `${list}/new?${new URLSearchParams({ origin: id, ...purchase })}`,
            isCurrent: id === origin,
          }))}
        />
        <p className="hint mt-4">{t(hint)}</p>
      </div>
      <RecordForm
        key={origin}
        action="asset.create"
        input={{ ...known, origin: origin === "addition" ? undefined : origin }}
        fields={fieldsAt(assetForm.view(known), [...needed, ...others, ...folded], needed, locale)}
        folded={folded}
        wide={[...life, "name", "purchase", "addTo", "cost", "bookValue", "method"]}
        button={t(
          origin === "addition"
            ? { de: "Zum Anlagegut hinzufügen", en: "Add to the asset" }
            : { de: "Anlagegut aufnehmen", en: "Add the asset" },
        )}
        back={list}
      />
    </>
  );
}
