"use client";

import type { Localized } from "@prokura/core";
import type { DeskReview } from "@prokura/signoff/desk";
import { type ReactNode, useState } from "react";
import { LabelledInput } from "@/ui/labelled-input";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { usePostAndRefresh } from "@/ui/use-post-and-refresh";
import { useRequest } from "@/ui/use-request";

/** It outlives its requests, so that the reason for a refusal still shows once the request has gone. */
export function Reviews({ reviews }: { reviews: Localized<DeskReview>[] }): ReactNode {
  const t = useText();
  const send = usePostAndRefresh();
  const { busy, problems, run } = useRequest();
  const [reasons, setReasons] = useState<Record<string, string>>({});
  const decide = (id: string, decision: string) => () =>
    run(() => send(`/api/admin/reviews/${id}`, { decision, reason: reasons[id] }));
  return (
    <>
      {reviews.map(({ id, title, rows, consequence }) => (
        <section key={id} aria-labelledby={id} className="card border-warn border-l-4">
          <p className="hint">
            {t({ de: "Der Gründer bittet um Freigabe", en: "The founder asks for a review" })}
          </p>
          <h2 id={id} className="heading">
            {title}
          </h2>
          {rows.map(({ label, before, after }) => (
            <p key={label} className="mt-2">
              <span className="hint block">{label}</span>
              {[before, after].filter(Boolean).join(" → ")}
            </p>
          ))}
          <p className="mt-2 text-muted">{consequence}</p>
          <LabelledInput
            name={`reason-${id}`}
            label={t({ de: "Antwort an den Gründer (freiwillig)", en: "Reply to the founder (optional)" })}
            value={reasons[id] ?? ""}
            onChange={(event) => setReasons({ ...reasons, [id]: event.target.value })}
          />
          <div className="mt-4 flex flex-wrap gap-3">
            <button type="button" className="button" aria-disabled={busy} onClick={decide(id, "approve")}>
              {t({ de: "Freigeben", en: "Sign off" })}
            </button>
            <button type="button" className="button" aria-disabled={busy} onClick={decide(id, "decline")}>
              {t({ de: "Anfrage ablehnen", en: "Decline the request" })}
            </button>
          </div>
        </section>
      ))}
      <ProblemLines problems={problems} />
    </>
  );
}
