import { type Mandate, mandatesOf } from "@prokura/books";
import { cache } from "react";
import { application } from "@/server/application";

/** Empty for anyone who is no tax advisor. */
export const loadMandates = cache(
  (userId: string): Promise<Mandate[]> =>
    application().platform.db.transaction({ userId, readOnly: true }, (tx) => mandatesOf(tx, userId)),
);
