"use client";

import type { EntryAccount } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Localized, sum } from "@prokura/core/pure";
import { useParams } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { PlainField, problemsAt } from "@/form/plain-field";
import type { ShownField, Value } from "@/form/types";
import { useFocusOnFault } from "@/form/use-focus-on-fault";
import { CardForm } from "@/invoice/action/card-form";
import { Dialog } from "@/invoice/action/dialog";
import { useCall } from "@/invoice/action/use-call";
import { quietAction } from "@/invoice/looks";
import { useText } from "@/ui/locale";
import { post } from "@/ui/post";
import { ProblemLines } from "@/ui/problems";
import { centsOf } from "@/ui/typed-cents";
import { useRequest } from "@/ui/use-request";
import { EditorLine, type Line } from "./editor-line";

interface Props {
  /** The day and the text. */
  fields: ShownField[];
  accounts: Localized<EntryAccount>[];
}

const action = "ledger.create_entry";
const empty: Line = { account: "", debit: "", credit: "", vat: "" };

/** Nothing is posted before the entry's card has been on screen. */
export function EntryEditor({ fields, accounts }: Props): ReactNode {
  const [t, run, request] = [useText(), useCall(), useRequest()];
  const { companyId } = useParams<{ companyId: string }>();
  const form = useFocusOnFault(request.problems);
  const adding = useRef<HTMLButtonElement>(null);
  const [entered, setEntered] = useState<Record<string, Value>>({});
  const [lines, setLines] = useState([empty, empty]);
  const [isChecking, setChecking] = useState(false);
  const input = { ...entered, lines };
  const gap = sum(lines.map(({ debit, credit }) => centsOf(debit) - centsOf(credit)));
  const lacking = formatMoney(Math.abs(gap || 0));
  const close = (): void => setChecking(false);

  function remove(at: number): void {
    setLines(lines.toSpliced(at, 1));
    adding.current?.focus();
  }

  return (
    <>
      <form
        ref={form}
        noValidate
        className="@container max-w-3xl"
        onSubmit={async (event) => {
          event.preventDefault();
          setChecking(
            await request.run(() => post(`/api/companies/${companyId}/actions/${action}/card`, { input })),
          );
        }}
      >
        {fields.map((field) => (
          <PlainField
            key={field.path}
            {...{ field, fields, entered }}
            problems={request.problems}
            enter={(path, value) => setEntered((before) => ({ ...before, [path]: value }))}
          />
        ))}
        <div className="mt-6 border-line border-t">
          {lines.map((line, at) => (
            <EditorLine
              key={at}
              {...{ line, accounts }}
              number={at + 1}
              change={(values) => setLines(lines.with(at, { ...line, ...values }))}
              remove={lines.length > 2 ? () => remove(at) : undefined}
            />
          ))}
        </div>
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <button
            ref={adding}
            type="button"
            className={quietAction}
            onClick={() => setLines([...lines, empty])}
          >
            {t({ de: "Weitere Zeile", en: "Add a line" })}
          </button>
          <output className="text-sm">
            {gap > 0 && t({ de: `Im Haben fehlen ${lacking}`, en: `The credits lack ${lacking}` })}
            {gap < 0 && t({ de: `Im Soll fehlen ${lacking}`, en: `The debits lack ${lacking}` })}
          </output>
        </div>
        <ProblemLines problems={problemsAt(request.problems, fields)} />
        <button type="submit" className="button-primary mt-4" aria-disabled={request.busy}>
          {t({ de: "Buchung prüfen", en: "Check the entry" })}
        </button>
      </form>
      {isChecking && (
        <Dialog title={t({ de: "Buchung prüfen", en: "Check the entry" })} onClose={close}>
          <CardForm call={{ action, input, asks: [], opens: true }} run={run} close={close} onDone={close} />
        </Dialog>
      )}
    </>
  );
}
