import { readRules, type ShownRule, transactionLabels } from "@prokura/books";
import type { ReactNode } from "react";
import { Heading, toBank } from "@/bank/heading";
import { Notices, readStanding } from "@/bank/notices";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { orNotFound, personAt, titled } from "@/server/page";
import { type RecordRow, RecordTable } from "@/ui/record-table";
import { RoomPage } from "@/workspace/room-page";
import { asMember } from "@/workspace/rooms";

const title = { de: "Regeln", en: "Rules" };
export const generateMetadata = titled(title);

export default async function RulesPage({
  params,
}: {
  params: Promise<{ companyId: string }>;
}): Promise<ReactNode> {
  const [{ companyId }, t] = await Promise.all([params, translator()]);
  const { standing, rules } = await orNotFound(
    asMember(await personAt(companyId), async (context) => ({
      standing: await readStanding(context),
      rules: await readRules(context),
    })),
  );
  const { isBookkeeper } = standing;

  const rowOf = ({ rule, appliesTo, category }: ShownRule): RecordRow => ({
    key: String(rule),
    cells: [
      t(appliesTo),
      t(category),
      isBookkeeper ? (
        <div key="delete" className="-my-2.5 whitespace-normal text-left">
          <ActionButton
            label={t({ de: `Regel ${rule} löschen`, en: `Delete rule ${rule}` })}
            className={`${quietAction} float-right whitespace-nowrap`}
            action="rule.delete"
            input={{ rule }}
            isGated
          />
        </div>
      ) : (
        rule
      ),
    ],
  });

  return (
    <RoomPage companyId={companyId} room="bank" title={title} isWide>
      <Heading back={toBank(companyId)} title={t(title)}>
        {isBookkeeper && (
          <ActionButton
            label={t({ de: "Neue Regel", en: "New rule" })}
            className="button-primary"
            action="rule.create"
            input={{}}
            needs={["category"]}
            isGated
          />
        )}
      </Heading>
      <p className="mt-2 max-w-2xl">
        {t({
          de: "Eine Regel bucht ungeprüfte Umsätze, auf die alle ihre Bedingungen zutreffen. Was Sie prüfen, merkt sich Prokura auch ohne Regel.",
          en: "A rule books the unchecked transactions that meet all of its conditions. Prokura remembers what you check without a rule too.",
        })}
      </p>
      <Notices {...standing} />
      <div className="mt-6">
        {rules.length === 0 ? (
          <p className="card">{t({ de: "Es gibt noch keine Regel.", en: "There is no rule yet." })}</p>
        ) : (
          <RecordTable
            caption={t(title)}
            columns={[
              { label: t({ de: "Gilt für", en: "Applies to" }) },
              { label: t(transactionLabels.category) },
              { label: t({ de: "Regel", en: "Rule" }), isFigure: true },
            ]}
            rows={rules.map(rowOf)}
          />
        )}
      </div>
    </RoomPage>
  );
}
