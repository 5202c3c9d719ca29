import { atDesk, type Recipient, type Staff, typedText } from "@prokura/core";
import type { Platform } from "@prokura/services";
import { loadCase } from "./situation";

export function findRecipients(
  { db, catalog }: Platform,
  staff: Staff,
  caseId: string,
  text: string,
): Promise<Recipient[]> {
  return atDesk(db, staff, async (tx) => {
    const { kind } = await loadCase(tx, caseId);
    return (
      (await catalog.submissions.get(kind)?.submission.desk?.findRecipients?.(tx, typedText(text))) ?? []
    );
  });
}
