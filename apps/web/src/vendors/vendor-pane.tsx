import {
  accountsOf,
  billListPath,
  loadVendor,
  readBills,
  vendorForm,
  vendorNumberLabel,
  vendorWarnings,
} from "@prokura/books";
import { type Context, localize, orRefused, type Text } from "@prokura/core";
import type { Person } from "@prokura/signoff";
import Link from "next/link";
import type { ReactNode } from "react";
import { BillTable } from "@/bills/bill-table";
import { RecordHeading } from "@/bills/heading";
import { Cautions, Details } from "@/bills/record-parts";
import { mayWrite } from "@/clients/access";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { currentLocale, translator } from "@/server/locale";
import { orNotFound } from "@/server/page";
import { asMember } from "@/workspace/rooms";
import { IbanCheck } from "./iban-check";
import { VendorEditor } from "./vendor-editor";

interface Props {
  person: Person;
  vendorId: string;
  isEditing: boolean;
}

const mostListed = 8;

async function load(context: Context, vendorId: string) {
  const vendor = await loadVendor(context, vendorId);
  return {
    vendor,
    accounts: await accountsOf(context, vendor),
    warnings: await vendorWarnings(context, vendor),
    latest: await readBills(context, { status: "all", vendorId }, mostListed),
    writes: mayWrite(context),
    revision: context.revision,
  };
}

export async function VendorPane({ person, vendorId, isEditing }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { companyId } = person;
  const home = `/companies/${companyId}`;
  const path = `${home}/vendors/${vendorId}`;
  const found = await orNotFound(asMember(person, (context) => orRefused(() => load(context, vendorId))));
  const heading = (title: string): ReactNode => (
    <RecordHeading companyId={companyId} list="vendors">
      {title}
    </RecordHeading>
  );
  if ("outcome" in found)
    return heading(t({ de: "Diesen Lieferanten gibt es hier nicht", en: "There is no such vendor here" }));

  const { vendor, accounts, warnings, latest, writes, revision } = found;
  if (isEditing && writes) {
    return (
      <>
        {heading(vendor.name)}
        <VendorEditor vendor={vendor} revision={revision} back={path} />
      </>
    );
  }
  const details = vendorForm.compare({}, { ...vendor, name: null, iban: null });
  const all = { href: home + billListPath({ status: "all", vendorId }), label: t({ de: "Alle", en: "All" }) };
  return (
    <>
      {heading(vendor.name)}
      <Cautions warnings={warnings} />
      {writes && (
        <Link href={`${home}/bills/new?vendor=${vendorId}`} prefetch={false} className="button mt-6">
          {t({ de: "Rechnung erfassen", en: "Record a bill" })}
        </Link>
      )}
      <div className="mt-8 grid items-start gap-10 @2xl:grid-cols-2">
        <Part title={t({ de: "Bankverbindung", en: "Bank account" })}>
          {accounts.length === 0 && (
            <p className="text-muted">{t({ de: "Noch keine IBAN.", en: "No IBAN yet." })}</p>
          )}
          {accounts.map((account) => (
            <IbanCheck
              key={account.iban}
              account={localize(account, locale)}
              mayCheck={writes}
              className="mb-4"
            />
          ))}
        </Part>
        <Part
          title={t({ de: "Angaben", en: "Details" })}
          link={
            writes ? { href: `${path}?view=edit`, label: t({ de: "Bearbeiten", en: "Edit" }) } : undefined
          }
        >
          <Details
            rows={[
              [vendorNumberLabel, vendor.number],
              ...details.map(({ label, after }): [Text, ReactNode] => [label, after && t(after)]),
            ]}
          />
        </Part>
        <div className="col-span-full min-w-0">
          <Part
            title={t({ de: "Letzte Rechnungen", en: "Latest bills" })}
            link={latest.next ? all : undefined}
          >
            {latest.bills.length > 0 ? (
              <BillTable bills={latest.bills} />
            ) : (
              <p className="text-muted">{t({ de: "Noch keine.", en: "None yet." })}</p>
            )}
          </Part>
        </div>
      </div>
      <div className="mt-4 flex flex-wrap gap-x-5">
        <Link href={`${home}/history?recordId=${vendorId}`} prefetch={false} className={quietAction}>
          {t({ de: "Verlauf", en: "History" })}
        </Link>
        {writes && latest.bills.length === 0 && (
          <ActionButton
            label={t({ de: "Lieferanten löschen", en: "Delete the vendor" })}
            action="vendor.delete"
            input={{ vendor: vendorId }}
            isGated
            opens
            className={quietAction}
          />
        )}
      </div>
    </>
  );
}
