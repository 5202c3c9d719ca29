import type { ShownUpload } from "@prokura/books";
import type { Localized } from "@prokura/core";
import { createContext } from "react";

export type ShownUploads = Localized<ShownUpload>[];

/** The person's uploads, kept current by the workspace. Null where they may not upload. */
export const UploadsContext = createContext<ShownUploads | null>(null);
