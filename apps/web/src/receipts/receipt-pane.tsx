import { findReceipt, nextToCheck, readByWords, receiptNumber, receiptWords, twinsOf } from "@prokura/books";
import { type Context, orRefused } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import { Fragment, type ReactNode } from "react";
import { mayWrite } from "@/clients/access";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction, recordTitleId } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { BelongsTo, loadBelonging } from "./belongs-to";
import { Details } from "./details";
import { Original } from "./original";

async function load(context: Context, receiptId: string) {
  const receipt = await findReceipt(context, receiptId);
  return {
    receipt,
    belonging: await loadBelonging(context, receipt),
    twins: await twinsOf(context, receiptId),
    nextId: await nextToCheck(context, receiptId),
    writes: mayWrite(context),
    revision: context.revision,
  };
}

export async function ReceiptPane({
  person,
  receiptId,
}: {
  person: Person;
  receiptId: string;
}): Promise<ReactNode> {
  const t = await translator();
  const home = `/companies/${person.companyId}`;
  const found = await orNotFound(asMember(person, (context) => orRefused(() => load(context, receiptId))));
  const heading = (title: string): ReactNode => (
    <>
      <Link href={`${home}/receipts`} prefetch={false} className="link hint">
        <span aria-hidden="true">← </span>
        {t({ de: "Alle Belege", en: "All receipts" })}
      </Link>
      <h2 id={recordTitleId} tabIndex={-1} className="title mt-3">
        {title}
      </h2>
    </>
  );
  // One that was deleted in the chat leaves the chat, and its Undo, in place.
  if ("outcome" in found)
    return heading(t({ de: "Diesen Beleg gibt es hier nicht", en: "There is no such receipt here" }));

  const { receipt, belonging, twins, nextId, writes, revision } = found;
  return (
    <Fragment key={receiptId}>
      {heading(receipt.merchant ?? receipt.fileName)}
      <p className="text-muted">
        {receiptNumber(receipt.number)} · {t(readByWords[receipt.reading.readBy])}
      </p>
      {twins.length > 0 && (
        <p className="mt-2 flex flex-wrap gap-x-2 font-medium text-sm text-warn">
          {t(receiptWords.twin)}:
          {twins.map(({ id, number }) => (
            <Link key={id} href={`${home}/receipts/${id}`} prefetch={false} className="link">
              {receiptNumber(number)}
            </Link>
          ))}
        </p>
      )}
      <div className="mt-2 grid items-start gap-x-8 gap-y-2 @2xl:grid-cols-[6fr_minmax(20rem,5fr)]">
        <Original receipt={receipt} className={receipt.reading.readBy === "xml" ? "" : "top-0 @2xl:sticky"} />
        <div className="min-w-0">
          <Details
            receipt={receipt}
            revision={writes ? revision : undefined}
            next={nextId && `${home}/receipts/${nextId}`}
          />
          <BelongsTo home={home} receipt={receipt} {...belonging} writes={writes} />
          <div className="mt-4 flex flex-wrap gap-x-5">
            <Link href={`${home}/history?recordId=${receiptId}`} prefetch={false} className={quietAction}>
              {t({ de: "Verlauf", en: "History" })}
            </Link>
            {writes && !belonging.bill && (
              <ActionButton
                label={t({ de: "Beleg löschen", en: "Delete the receipt" })}
                action="receipt.delete"
                input={{ receipt: receiptId }}
                isGated
                opens
                className={quietAction}
              />
            )}
          </div>
        </div>
      </div>
    </Fragment>
  );
}
