import type { ReactNode } from "react";
import { NewDocumentPage, type NewDocumentProps } from "@/editor/new-document-page";
import { titled } from "@/server/page";

const title = { de: "Neues Angebot", en: "New offer" };
export const generateMetadata = titled(title);

export default function NewOffer(props: NewDocumentProps): ReactNode {
  return <NewDocumentPage {...props} noun="offer" title={title} />;
}
