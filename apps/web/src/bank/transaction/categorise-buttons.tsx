"use client";

import { type OwnPurpose, purposeKey } from "@prokura/books/categories";
import { type ReactNode, useState } from "react";
import { useText } from "@/ui/locale";
import { ProblemLines } from "@/ui/problems";
import { useRequest } from "@/ui/use-request";
import { useAction } from "@/workspace/use-action";
import { CategoryPicker } from "../category-picker";
import { canShare } from "../row";
import { businessShareTitle, ShareDialog } from "../share-dialog";
import { SplitDialog, type Splittable } from "../split-dialog";
import type { Category } from "../types";

interface Props {
  transaction: Splittable;
  about: string;
  legalForm: string | null;
  own: OwnPurpose[];
  likely: Category[];
  caution?: string;
}

export function CategoriseButtons({ transaction, likely, caution, ...shared }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const { busy, problems, run } = useRequest();
  const [open, setOpen] = useState<"pick" | "split" | "share">();
  const close = (): void => setOpen(undefined);
  const current = transaction.parts;
  const saving = (action: string) => async (input: object) => {
    const reply = await act(action, input);
    if (!reply.problems) close();
    return reply;
  };
  return (
    <>
      <button
        type="button"
        className={current.length > 0 ? "button" : "button-primary"}
        aria-disabled={busy}
        onClick={() => busy || setOpen("pick")}
      >
        {t(
          current.length > 0
            ? { de: "Kategorie ändern", en: "Change the category" }
            : { de: "Kategorie wählen", en: "Choose a category" },
        )}
      </button>
      <button type="button" className="button" onClick={() => setOpen("split")}>
        {t({ de: "Aufteilen", en: "Split" })}
      </button>
      {canShare(transaction) && (
        <button type="button" className="button" onClick={() => setOpen("share")}>
          {t(businessShareTitle)}
        </button>
      )}
      {problems && (
        <div className="basis-full">
          <ProblemLines problems={problems} />
        </div>
      )}
      {open === "pick" && (
        <CategoryPicker
          {...{ ...shared, likely, caution, current, close }}
          pick={(picked) => {
            close();
            void run(() =>
              act("transaction.categorize", {
                transaction: transaction.id,
                category: purposeKey(picked),
                vat: picked.vat,
              }),
            );
          }}
        />
      )}
      {open === "split" && (
        <SplitDialog {...{ ...shared, transaction, close }} save={saving("transaction.split")} />
      )}
      {open === "share" && (
        <ShareDialog
          {...{ transaction, close }}
          about={shared.about}
          save={saving("transaction.categorize")}
        />
      )}
    </>
  );
}
