import { assetTitle, disposalConsequence, disposalForm, disposals, viewAsset } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { RecordForm } from "@/bills/record-form";
import { bookkeeperAt } from "@/clients/access";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { TabLinks } from "@/ui/tab-links";
import { asMember } from "@/workspace/rooms";
import { fieldsAt } from "./fields";
import { AssetHeading } from "./heading";

type Reason = keyof typeof disposals;

const asked: Record<Reason, { shown: string[]; folded?: string[] }> = {
  sold: { shown: ["transaction", "invoice"], folded: ["disposedOn", "vat", "value"] },
  scrapped: { shown: ["disposedOn"] },
  lost: { shown: ["disposedOn"] },
  withdrawn: { shown: ["value", "disposedOn"], folded: ["vat"] },
};

interface Props {
  person: Person;
  id: string;
  reason: unknown;
}

export async function Disposal({ person, id, reason: chosen }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  await bookkeeperAt(person.companyId, `ledger/assets/${id}`);
  const asset = await orNotFound(asMember(person, (context) => viewAsset(context, id)));
  const page = `/companies/${person.companyId}/ledger/assets/${id}`;
  const reason = (Object.keys(asked) as Reason[]).find((one) => one === chosen) ?? "sold";
  const { shown, folded = [] } = asked[reason];
  const value = formatMoney(asset.bookValue);
  return (
    <>
      <AssetHeading back={{ href: page, label: assetTitle(asset) }}>
        {t({ de: "Anlagegut ausbuchen", en: "Dispose of the asset" })}
      </AssetHeading>
      <div className="mt-4 max-w-xl">
        <TabLinks
          label={t({ de: "Was ist damit geschehen?", en: "What became of it?" })}
          tabs={Object.entries(disposals).map(([one, { label }]) => ({
            label: t(label),
            href: `${page}/dispose?reason=${one}`,
            isCurrent: one === reason,
          }))}
        />
        <p className="hint mt-4">
          {t({ de: `Buchwert heute: ${value}.`, en: `Book value today: ${value}.` })}{" "}
          {t(disposalConsequence(asset))}
        </p>
      </div>
      <RecordForm
        key={reason}
        action="asset.dispose"
        input={{ asset: id, reason }}
        fields={fieldsAt(
          disposalForm.view({}),
          [...shown, ...folded],
          reason === "withdrawn" ? ["value"] : [],
          locale,
        )}
        folded={folded}
        wide={["value"]}
        button={t({ de: "Ausbuchen", en: "Dispose of it" })}
        back={page}
      />
    </>
  );
}
