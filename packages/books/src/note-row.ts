import type { ChangeLine, Text } from "@prokura/core";

/** A card's row that changes nothing, but should be read before deciding. */
export const noteRow = (after: Text): ChangeLine => ({ label: { de: "Hinweis", en: "Note" }, after });
