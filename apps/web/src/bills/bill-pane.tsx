import {
  billNumber,
  candidatesForBill,
  draftRemark,
  findReceipt,
  loadBill,
  loadTaxStatus,
  viewBill,
} from "@prokura/books";
import { type Context, orRefused } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import { Fragment, type ReactNode } from "react";
import { SmallBusinessQuestion } from "@/bank/notices";
import { mayWrite } from "@/clients/access";
import { LockNotes } from "@/closing/lock-notes";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { Original } from "@/receipts/original";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { BillDetails } from "./bill-details";
import { BillEditor } from "./bill-editor";
import { Candidates } from "./candidates";
import { differences } from "./differences";
import { RecordHeading } from "./heading";
import { Paying } from "./paying";
import { Cautions } from "./record-parts";

interface Props {
  person: Person;
  billId: string;
  isEditing: boolean;
}

async function load(context: Context, billId: string) {
  const bill = await viewBill(context, await loadBill(context, billId));
  const receipt = bill.receiptId ? await findReceipt(context, bill.receiptId) : undefined;
  const writes = mayWrite(context);
  const candidates = writes ? await candidatesForBill(context, bill) : [];
  const { smallBusiness } = await loadTaxStatus(context);
  return { bill, receipt, candidates, writes, smallBusiness, revision: context.revision };
}

export async function BillPane({ person, billId, isEditing }: Props): Promise<ReactNode> {
  const t = await translator();
  const { companyId } = person;
  const home = `/companies/${companyId}`;
  const found = await orNotFound(asMember(person, (context) => orRefused(() => load(context, billId))));
  const heading = (title: string): ReactNode => (
    <RecordHeading companyId={companyId} list="bills">
      {title}
    </RecordHeading>
  );
  // One that was deleted in the chat leaves the chat, and its Undo, in place.
  if ("outcome" in found)
    return heading(t({ de: "Diese Eingangsrechnung gibt es hier nicht", en: "There is no such bill here" }));

  const { bill, receipt, candidates, writes, smallBusiness, revision } = found;
  const isDraft = bill.status === "draft";
  const departures = receipt && writes ? differences(bill, receipt) : [];
  const kind = bill.gross < 0 ? { de: "Gutschrift", en: "Credit note" } : { de: "Rechnung", en: "Bill" };
  return (
    <Fragment key={billId}>
      {heading(bill.vendor.name)}
      <p className="text-muted">
        {billNumber(bill)} · {t(kind)} {bill.reference}
      </p>
      <Cautions warnings={[...(isDraft ? [draftRemark] : []), ...departures, ...bill.warnings]} />
      <LockNotes companyId={companyId} of="billId" id={billId} />
      {writes && smallBusiness === null && <SmallBusinessQuestion />}
      <div
        className={`mt-2 grid items-start gap-x-8 gap-y-6 ${receipt ? "@2xl:grid-cols-[minmax(20rem,5fr)_6fr]" : "max-w-xl"}`}
      >
        <div className="min-w-0">
          {writes && (isEditing || isDraft) ? (
            <BillEditor bill={bill} receipt={receipt} revision={revision} />
          ) : (
            <>
              <Paying bill={bill} writes={writes} />
              <Candidates home={home} candidates={candidates} />
              <BillDetails bill={bill} writes={writes} />
            </>
          )}
          <div className="mt-4 flex flex-wrap gap-x-5">
            <Link href={`${home}/vendors/${bill.vendorId}`} prefetch={false} className={quietAction}>
              {t({ de: "Zum Lieferanten", en: "Go to the vendor" })}
            </Link>
            <Link href={`${home}/history?recordId=${billId}`} prefetch={false} className={quietAction}>
              {t({ de: "Verlauf", en: "History" })}
            </Link>
            {writes && (
              <ActionButton
                label={t({ de: "Rechnung löschen", en: "Delete the bill" })}
                action="bill.delete"
                input={{ bill: billId }}
                isGated
                opens
                className={quietAction}
              />
            )}
          </div>
        </div>
        {receipt && (
          <Original
            receipt={receipt}
            className={receipt.reading.readBy === "xml" ? "" : "top-0 @2xl:sticky"}
          />
        )}
      </div>
    </Fragment>
  );
}
