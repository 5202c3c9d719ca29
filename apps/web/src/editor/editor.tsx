"use client";

import { formatMoney, layoutOf } from "@prokura/books/paper";
import Link from "next/link";
import { useParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { focusPath } from "@/form/focus-field";
import { type Editing, EditingContext } from "@/form/form-field";
import { Saving } from "@/form/saving";
import type { ShownField } from "@/form/types";
import { ActionButton, type Offered } from "@/invoice/action/action-button";
import { aboveSheet, besideSheet, quietAction } from "@/invoice/looks";
import { Sheet } from "@/invoice/sheet";
import { logoUrl } from "@/logo/logo-url";
import { useText } from "@/ui/locale";
import { Cell, Cells } from "./cell";
import { ClientPicker } from "./client-picker";
import { Lines } from "./lines";
import { MoreTerms } from "./more-terms";
import { OpenPoints, openPointsId } from "./open-points";
import { typedPaper, useDraft } from "./use-draft";
import type { EditorView } from "./view";

interface Props {
  view: EditorView;
  newClient: ShownField[];
  /** What comes next, once nothing is missing. */
  primary: Offered;
  others: Offered[];
  /** Links to its files. */
  children?: ReactNode;
}

/** One editor for draft invoices and offers, beside its preview. In a narrow pane the two take turns. */
export function Editor({ view, newClient, primary, others, children }: Props): ReactNode {
  const t = useText();
  const { companyId } = useParams<{ companyId: string }>();
  const draft = useDraft(view);
  const { store, state, paper } = draft;
  const { buyer } = paper;
  const [showsPreview, setShowsPreview] = useState(false);
  const [isPressed, setPressed] = useState(false);
  const preview = t({ de: "Vorschau", en: "Preview" });
  const inClosedMonth = draft.gaps.missing.find(({ code }) => code.endsWith("InClosedMonth"));

  const editing: Editing = {
    editor: store,
    edits: state.edits,
    required: new Map(),
    undo: (revision) => store.run({ action: "history.undo", input: { revision } }),
  };

  function goTo(path: string): void {
    const id = document.getElementById(path) ? path : "kind";
    const fold = document.getElementById(id)?.closest("details");
    if (fold) fold.open = true;
    focusPath(id);
  }

  async function isComplete(): Promise<boolean> {
    const saved = await store.saveAll();
    if (Object.keys(saved.edits).length === 0 && typedPaper(saved, t).gaps.missing.length === 0) return true;
    flushSync(() => {
      setPressed(true);
      setShowsPreview(false);
    });
    focusPath(openPointsId);
    return false;
  }

  return (
    <EditingContext value={editing}>
      <div className={`mt-5 ${besideSheet}`}>
        <div className={`min-w-0 **:scroll-mb-28 ${showsPreview ? "@max-2xl:hidden" : ""}`}>
          <ClientPicker
            chosen={state.view.sources.client.name}
            newClient={newClient}
            choose={(client) => store.run({ answers: { client } })}
          />
          <p className="hint mt-1">{[buyer.street, buyer.city, buyer.email].filter(Boolean).join(" · ")}</p>
          <Lines draft={draft} />
          <div className="mt-6">
            <Cells>
              <Cell draft={draft} path="suppliedFrom" />
              <Cell draft={draft} path="suppliedUntil" />
              <Cell draft={draft} path="issuedOn" />
              {view.noun === "offer" && <Cell draft={draft} path="validUntil" />}
            </Cells>
            {inClosedMonth && (
              <p role="status" className="mt-3 border-warn border-l-2 pl-3 text-sm">
                {inClosedMonth.message}{" "}
                <Link href={`/companies/${companyId}/taxes/closing`} prefetch={false} className="link">
                  {t({ de: "Zum Abschluss", en: "Go to closing" })}
                </Link>
              </p>
            )}
          </div>
          <MoreTerms draft={draft} />
          <OpenPoints draft={draft} isPressed={isPressed} goTo={goTo} />
          <div className="mt-4 flex flex-wrap gap-x-5">
            {others.map((offered) => (
              <ActionButton
                key={offered.label}
                {...offered}
                className={quietAction}
                mayGoOn={() => store.saveAll().then(() => true)}
              />
            ))}
          </div>
        </div>

        <div className={`min-w-0 ${showsPreview ? "" : "@max-2xl:hidden"}`}>
          <div className={aboveSheet}>{children}</div>
          <section
            aria-label={preview}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
            tabIndex={0}
            className="top-4 overflow-auto @2xl:sticky @2xl:max-h-[calc(100dvh-10rem)]"
          >
            <Sheet layout={layoutOf(paper)} logo={logoUrl(companyId, paper.seller.logoFileId)} />
          </section>
        </div>
      </div>

      <div className="sticky bottom-0 z-10 mt-6 -mb-16 flex flex-wrap items-center gap-x-2 border-line border-t bg-page py-2.5">
        <p className="mr-auto">
          <span className="sr-only">{t({ de: "Gesamtbetrag: ", en: "Total: " })}</span>
          <span className="block whitespace-nowrap font-semibold text-lg/6">
            {formatMoney(paper.totals.gross, paper.currency)}
          </span>
          <span role="status" className="block min-h-5 text-sm/5">
            <Saving state={state} />
          </span>
        </p>
        <button
          type="button"
          className="button px-3 @2xl:hidden"
          onClick={() => setShowsPreview(!showsPreview)}
        >
          {showsPreview ? t({ de: "Bearbeiten", en: "Edit" }) : preview}
        </button>
        <ActionButton {...primary} className="button-primary" mayGoOn={isComplete} />
      </div>
    </EditingContext>
  );
}
