import { defineAction, noInput } from "@prokura/core";
import { bookkeepers } from "../../audience";

const title = { de: "Belege hochladen", en: "Upload receipts" };

export const getUploadLink = defineAction({
  id: "receipt.get_upload_link",
  label: title,
  summary: {
    de: "Einen Link zum Hochladen von Belegen als Foto, Scan oder PDF erhalten",
    en: "Get a link for uploading receipts as photos, scans or PDFs",
  },
  instructions: "The page needs the user's login. Files can also be dropped into the chat.",
  roles: bookkeepers,
  input: noInput,
  writes: false,
  run: async (context) => ({ url: context.url("/receipts") }),
  report: ({ url }) => ({
    title,
    url,
    remarks: [
      {
        de: "Laden Sie PDFs, Fotos oder E-Rechnungen auf dieser Seite hoch, auch als ZIP, oder hängen Sie sie hier im Chat an. Am Telefon können Sie dort direkt fotografieren.",
        en: "Upload PDFs, photos or e-invoices on that page, zipped or not, or attach them here in the chat. On a phone you can take the photo there.",
      },
    ],
  }),
});
