import { type ImportView, isPreview, type reviewAbout, transactionsCounted } from "@prokura/books";
import Link from "next/link";
import type { ReactNode } from "react";
import { reviewPath } from "@/bank/months";
import { UndoEntry } from "@/history/undo-entry";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { ChangeButton, CommitButton } from "./buttons";

interface Props {
  companyId: string;
  view: ImportView;
  review: Awaited<ReturnType<typeof reviewAbout>>;
}

/** What a bookkeeper can do with an import as it stands. */
export async function NextSteps(props: Props): Promise<ReactNode> {
  if (props.view.moving) return null;
  return (
    <div className="mt-6 flex flex-wrap items-center gap-x-4 gap-y-2">
      {isPreview(props.view) ? <OnPreview {...props} /> : <AfterImport {...props} />}
    </div>
  );
}

async function OnPreview({ companyId, view }: Props): Promise<ReactNode> {
  const t = await translator();
  const { id, version, status, added, accounts } = view;
  const { de, en } = transactionsCounted(added);
  // A statement with nothing new is still worth keeping for its balance.
  const label =
    added > 0
      ? { de: `${de} importieren`, en: `Import ${en}` }
      : accounts.some(({ tally }) => tally.merged > 0)
        ? { de: "Zusammenführen", en: "Merge them" }
        : { de: "Trotzdem aufbewahren", en: "Keep it all the same" };
  const isReady = status === "waiting" && accounts.every(({ accountId, isNew }) => accountId || isNew);
  return (
    <>
      {isReady && (
        <CommitButton id={id} version={version}>
          {t(label)}
        </CommitButton>
      )}
      <ChangeButton change={{ do: "discard" }} next={`/companies/${companyId}/bank/imports`}>
        {t({ de: "Verwerfen", en: "Discard" })}
      </ChangeButton>
    </>
  );
}

async function AfterImport({ companyId, view, review }: Props): Promise<ReactNode> {
  const t = await translator();
  const { id, status, period, added, revision } = view;
  const home = `/companies/${companyId}`;
  const waits = t(
    status === "imported"
      ? { de: "Das Zurücknehmen wartet auf eine Freigabe", en: "Taking it back waits for a review" }
      : { de: "Das Wiederherstellen wartet auf eine Freigabe", en: "Restoring it waits for a review" },
  );
  const takeBack = t({ de: "Zurücknehmen", en: "Take back" });
  return (
    <>
      {status === "imported" && period && added > 0 && (
        <Link href={reviewPath(companyId, period.from)} prefetch={false} className="button-primary">
          {t({ de: "Umsätze prüfen", en: "Review the transactions" })}
        </Link>
      )}
      {review && (
        <p role="status" className="font-medium">
          {review.canOpen ? (
            <Link href={`${home}/reviews/${review.id}`} prefetch={false} className="link">
              {waits}
            </Link>
          ) : (
            waits
          )}
        </p>
      )}
      {!review && status === "imported" && (
        <ActionButton
          action="bank.remove_import"
          input={{ import: id }}
          label={takeBack}
          className={quietAction}
          isGated
        />
      )}
      {!review && status === "removed" && revision && (
        <UndoEntry
          key={revision}
          companyId={companyId}
          revision={revision}
          what={takeBack}
          isUndone={false}
        />
      )}
    </>
  );
}
