import type { OwnPurpose } from "@prokura/books/categories";
import type { ReactNode } from "react";
import { CardForm } from "@/invoice/action/card-form";
import { Dialog } from "@/invoice/action/dialog";
import { useText } from "@/ui/locale";
import { CategoryPicker } from "../category-picker";
import { NoReceiptDialog } from "../no-receipt";
import { ruleFrom } from "../rule-from";
import { ShareDialog } from "../share-dialog";
import { SplitDialog } from "../split-dialog";
import { signedMoney } from "../words";
import { excusing } from "./changes";
import { KeyHelp } from "./keys";
import type { Review } from "./use-review";

interface Props {
  review: Review;
  legalForm: string | null;
  own: OwnPurpose[];
}

/** Whichever of them is open. */
export function ReviewDialog({ review, legalForm, own }: Props): ReactNode {
  const t = useText();
  const { asking, close, save } = review;
  if (!asking) return null;
  const { row, begun } = asking;
  const about = `${row.title} · ${signedMoney(row.rest, row.currency)}`;
  const checking = (action: string) => async (input: object) => {
    const rows = [{ ...row, status: "checked" as const, why: undefined }];
    const reply = await save({ action, input, rows, isAwaited: true });
    if (!reply.problems) review.moveOn(row);
    return reply;
  };
  switch (asking.for) {
    case "help":
      return <KeyHelp close={close} />;
    case "pick":
      return (
        <CategoryPicker
          {...{ about, legalForm, own, begun, close }}
          likely={row.likely}
          current={row.parts}
          caution={row.caution}
          pick={(picked) => review.pick(row, picked)}
        />
      );
    case "noReceipt":
      return (
        <NoReceiptDialog
          {...{ about, close }}
          save={async (reason) => {
            void save(excusing(row, reason, t));
            close();
            return undefined;
          }}
        />
      );
    case "split":
      return (
        <SplitDialog
          {...{ about, legalForm, own, close }}
          transaction={row}
          save={checking("transaction.split")}
        />
      );
    case "share":
      return (
        <ShareDialog {...{ about, close }} transaction={row} save={checking("transaction.categorize")} />
      );
    case "always": {
      const call = ruleFrom(row);
      return (
        call && (
          <Dialog title={t({ de: "Neue Regel", en: "New rule" })} onClose={close}>
            <CardForm
              {...{ call, close }}
              run={({ action, input }) => save({ action, input, rows: [], isAwaited: true })}
              onDone={() => review.say({ de: "Die Regel ist angelegt.", en: "The rule has been made." })}
            />
          </Dialog>
        )
      );
    }
  }
}
