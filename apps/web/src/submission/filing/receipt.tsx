import { type Handover, type Localized, localize } from "@prokura/core";
import type { FilingView, Receipt } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { CaseStatus } from "@/case/case-status";
import { currentLocale, translator } from "@/server/locale";
import { formatInstant } from "@/ui/instant";
import { type Address, filesOf } from "../address";
import { Documents } from "../answers";
import { backWords } from "../back-words";
import { dueAfterTrouble, ElsterErrors, EnclosuresToFollow } from "../elster";
import { Facts, Outlook, tones } from "../receipt-parts";
import { ReceiptTitle } from "../receipt-title";
import { Sheet } from "./sheet";
import { standingWords } from "./standing-words";
import { FilingSteps } from "./steps";
import { Upload } from "./upload";

interface Props extends Address {
  receipt: Localized<Receipt>;
  filing: Localized<FilingView>;
  handover: Localized<Handover>;
  /** What follows from it, such as a payment. */
  children?: ReactNode;
}

/** While the founder has it to hand in, the sheet leads and the record follows it. Otherwise the sheet is folded. */
export async function FilingReceipt({
  receipt,
  filing,
  handover,
  children,
  ...address
}: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { companyId } = address;
  const { isSuperseded, caseKind } = receipt;
  const { title, text, tone } = standingWords(filing, isSuperseded, handover);
  const formUrl = `/companies/${companyId}/${receipt.formPage}`;
  const isInOwnHands = !filing.trouble && filing.steps.some(({ id }) => id === "filing.record");
  const isToCopy = isInOwnHands && !handover.upload;
  const facts = [
    [t({ de: "Amt", en: "Office" }), handover.office],
    ...filing.facts.map(({ label, after = "" }) => [label, after]),
    [
      t({ de: "Angaben abgeschlossen", en: "Answers frozen" }),
      `${formatInstant(receipt.submittedAt, locale)}, ${receipt.sender.name}`,
    ],
    [t({ de: "Zeichen in Prokura", en: "Reference in Prokura" }), receipt.reference],
  ];
  const due = isInOwnHands
    ? ({
        id: "filing.record",
        title: t({ de: "Abgegeben? Halten Sie es fest", en: "Handed it in? Record it" }),
      } as const)
    : ({
        id: "filing.set_tax_number",
        title: t({ de: "Ist die Steuernummer da?", en: "Has the Steuernummer arrived?" }),
      } as const);

  return (
    <>
      <Link href={formUrl} prefetch={false} className="link hint">
        {t(backWords(receipt))}
      </Link>
      <div className={`card mt-6 border-l-4 ${tones[tone]}`}>
        <p className="text-muted">{receipt.title}</p>
        <ReceiptTitle isWaiting={tone === "waiting"}>{t(title)}</ReceiptTitle>
        <p className="mt-4">{t(text)}</p>
        <ElsterErrors errors={filing.errors ?? []} sections={receipt.sections} />
        {isInOwnHands && handover.upload && <Upload files={filesOf(address)} upload={handover.upload} />}
        {isInOwnHands && (
          <div className="mt-6 flex flex-wrap gap-4">
            {filing.goesTo === "taxOffice" && (
              <a
                href="https://www.elster.de/eportal/start"
                target="_blank"
                rel="noreferrer"
                className="button"
              >
                {t({ de: "Mein ELSTER in neuem Tab öffnen", en: "Open Mein ELSTER in a new tab" })}
              </a>
            )}
            <a href="#record" className="button">
              {t({ de: "Schon abgegeben?", en: "Handed it in already?" })}
            </a>
          </div>
        )}
      </div>
      {/* Without a form to return to, this is where a question from staff is read. */}
      {caseKind && (!isSuperseded || receipt.isWorkedOut) && (
        <CaseStatus companyId={companyId} kind={caseKind} subject={receipt.subject} className="mt-6" />
      )}

      <Facts facts={facts} />
      <Documents files={filesOf(address)} documents={receipt.documents} />
      {filing.recordedBy === "elster" && <EnclosuresToFollow enclosures={handover.enclosures} />}
      {isToCopy && <Sheet handover={handover} />}
      <FilingSteps
        api={`${filesOf(address)}/filing`}
        formUrl={formUrl}
        steps={filing.steps}
        due={filing.taxNumber ? undefined : (localize(dueAfterTrouble(filing), locale) ?? due)}
      />
      {!isSuperseded && children}
      {!isToCopy && (
        <details>
          <summary className="link py-2.5">
            {t(
              handover.upload
                ? { de: "Ausfüllhilfe", en: "Sheet to copy from" }
                : { de: "Ausfüllhilfe und Anlagen", en: "The sheet and its enclosures" },
            )}
          </summary>
          <Sheet handover={handover} />
        </details>
      )}
      <Outlook companyId={companyId} receipt={receipt} />
    </>
  );
}
