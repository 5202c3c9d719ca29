import type { ReactNode } from "react";
import { NewDocumentPage, type NewDocumentProps } from "@/editor/new-document-page";
import { titled } from "@/server/page";

const title = { de: "Neue Rechnung", en: "New invoice" };
export const generateMetadata = titled(title);

export default function NewInvoice(props: NewDocumentProps): ReactNode {
  return <NewDocumentPage {...props} noun="invoice" title={title} />;
}
