"use client";

import type { Text } from "@prokura/core";
import { type ReactNode, use } from "react";
import { useText } from "@/ui/locale";
import { UploadsContext } from "./context";
import { DropTarget } from "./drop-target";
import { FileButton } from "./file-button";
import { SendingLines } from "./sending-lines";
import { useSending } from "./use-sending";

export interface Spot {
  /** On `bills`, a document also becomes the draft of a bill. A statement or a receipt is known for one anywhere. */
  place: "bank" | "receipts" | "bills" | "expenses" | "invoices";
  /** The transaction that the files are receipts for. */
  transactionId?: string;
}

const documents = {
  de: "Oder hierher ziehen: PDF, Foto, E-Rechnung oder ZIP.",
  en: "Or drag it here: a PDF, a photo, an e-invoice or a ZIP.",
};

const words: Record<Spot["place"], { button: Text; hint: Text }> = {
  bank: {
    button: { de: "Kontoauszug hochladen", en: "Upload a statement" },
    hint: {
      de: "Oder hierher ziehen: camt, MT940, CSV, XLSX oder ZIP.",
      en: "Or drag it here: camt, MT940, CSV, XLSX or a ZIP.",
    },
  },
  expenses: {
    button: { de: "Ausgabenliste hochladen", en: "Upload an expense list" },
    hint: { de: "Oder hierher ziehen: XLSX oder CSV.", en: "Or drag it here: XLSX or CSV." },
  },
  receipts: { button: { de: "Beleg hochladen", en: "Upload a receipt" }, hint: documents },
  invoices: {
    button: { de: "Rechnungen hochladen", en: "Upload invoices" },
    hint: {
      de: "Oder hierher ziehen: E-Rechnungen, PDFs, CSV, XLSX oder ZIP.",
      en: "Or drag them here: e-invoices, PDFs, CSV, XLSX or a ZIP.",
    },
  },
  bills: { button: { de: "Eingangsrechnung hochladen", en: "Upload a bill" }, hint: documents },
};

interface Props extends Spot {
  /** Uploading is what the page is for. */
  isPrimary?: boolean;
  /** The buttons alone, with no frame and no hint. */
  isCompact?: boolean;
  className?: string;
}

/** Inside a `RoomPage`, whose whole pane then takes dropped files. An advisor sees nothing. `<Uploads>` shows what became of them. */
export function DropZone({ place, transactionId, isPrimary, isCompact, className = "" }: Props): ReactNode {
  const t = useText();
  const files = useSending({ place, transactionId });
  if (!use(UploadsContext)) return null;
  const takes = transactionId ? "receipts" : place;
  const frame = isCompact ? "" : "rounded-base border border-edge border-dashed p-4";
  return (
    <div className={className}>
      <DropTarget onFiles={files.send} />
      <div className={`flex flex-wrap items-center gap-x-3 gap-y-2 ${frame}`}>
        <FileButton className={isPrimary ? "button-primary" : "button"} onFiles={files.send}>
          {t(words[takes].button)}
        </FileButton>
        {(takes === "receipts" || takes === "bills") && (
          <FileButton isCamera className="button pointer-fine:hidden" onFiles={files.send}>
            {t({ de: "Fotografieren", en: "Take a photo" })}
          </FileButton>
        )}
        {!isCompact && <p className="hint pointer-coarse:hidden">{t(words[takes].hint)}</p>}
      </div>
      <SendingLines {...files} />
    </div>
  );
}
