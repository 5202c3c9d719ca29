"use client";

import { catchError, type ErrorInfo } from "next/error";
import type { ReactNode } from "react";
import { useText } from "@/ui/locale";

export function PaneLoading(): ReactNode {
  const t = useText();
  return (
    <div role="status" className="animate-pulse space-y-4">
      <span className="sr-only">{t({ de: "Wird geladen …", en: "Loading …" })}</span>
      <div className="h-8 w-1/3 rounded-base bg-card" />
      <div className="h-24 rounded-base bg-card" />
      <div className="h-48 rounded-base bg-card" />
    </div>
  );
}

function PaneFault({ retry }: { retry(): void }): ReactNode {
  const t = useText();
  return (
    <div role="alert">
      <h2 className="title">{t({ de: "Das hat nicht geklappt", en: "Something went wrong" })}</h2>
      <p className="mt-4">
        {t({
          de: "Dieser Teil der Seite konnte nicht geladen werden. Was schon gespeichert war, ist erhalten.",
          en: "This part of the page could not be loaded. Whatever had been saved is still there.",
        })}
      </p>
      <button type="button" className="button-primary mt-8" onClick={retry}>
        {t({ de: "Noch einmal versuchen", en: "Try again" })}
      </button>
    </div>
  );
}

/** A fault in the pane leaves the chat standing. */
export const PaneBoundary = catchError((_: object, { retry }: ErrorInfo) => <PaneFault retry={retry} />);
