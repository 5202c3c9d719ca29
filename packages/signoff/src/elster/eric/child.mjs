// One call of ERiC, in a process that ends with it. Node runs it without a loader, and so it is plain JavaScript.
// `run-child.ts` declares the order that it takes and the reports that it gives.
import { once } from "node:events";
import { dirname } from "node:path";
import { promisify } from "node:util";
import koffi from "koffi";

const [VALIDATE, SEND, PRINT] = [2, 4, 32];
const oldestRelease = 43;

koffi.struct("Print", {
  version: "uint32_t",
  vorschau: "uint32_t",
  duplexDruck: "uint32_t",
  pdfName: "const char *",
  fussText: "const char *",
  pdfCallback: "void *",
  pdfCallbackBenutzerdaten: "void *",
});
koffi.struct("Crypto", { version: "uint32_t", zertifikatHandle: "uint32_t", pin: "const char *" });

const report = promisify(process.send.bind(process));
const [{ library, folder, xml, dataVersion, signing }] = await once(process, "message");
/** What ERiC has handed out, with the call that gives it back. */
const held = [];
let eric;

try {
  // Its plug-ins look for its symbols among the process's own.
  eric = koffi.load(library, { global: true });
  await report(await work());
} catch (error) {
  await report({ text: error.message });
}
// The outcome is known by now, so that a crash in tidying up cannot lose it.
for (const release of held.reverse()) release();
process.exit();

function call(prototype, ...values) {
  return eric.func(prototype)(...values);
}

/** Hands `fill` that many fresh buffers, and gives its return code and their texts. */
function withBuffers(count, fill) {
  const buffers = Array.from({ length: count }, () => call("void *EricRueckgabepufferErzeugen()"));
  for (const buffer of buffers) held.push(() => call("int EricRueckgabepufferFreigeben(void *)", buffer));
  const code = fill(...buffers);
  return [
    code,
    ...buffers.map((buffer) => call("const char *EricRueckgabepufferInhalt(void *)", buffer) ?? ""),
  ];
}

function explained(code) {
  const [, text] = withBuffers(1, (buffer) => call("int EricHoleFehlerText(int, void *)", code, buffer));
  return { code, text };
}

async function work() {
  const code = call("int EricInitialisiere(const char *, const char *)", dirname(library), folder);
  if (code) return { code };
  held.push(() => call("int EricBeende()"));

  const [, versions] = withBuffers(1, (buffer) => call("int EricVersion(void *)", buffer));
  const release = Number(/ericapi[^<]*<\/Name>\s*<Produktversion>\s*(\d+)/.exec(versions)?.[1]);
  if (!(release >= oldestRelease)) throw new Error(`This is not ERiC ${oldestRelease} or later.`);
  return signing ? send(release) : processDocument(release, VALIDATE, null, null);
}

async function send(release) {
  const handle = [0];
  const open = "int EricGetHandleToCertificate(_Out_ uint32_t *, _Out_ uint32_t *, const char *)";
  const code = call(open, handle, [0], signing.certificate);
  if (code) return explained(code);
  held.push(() => call("int EricCloseHandleToCertificate(uint32_t)", handle[0]));

  const print = { version: 4, vorschau: 0, duplexDruck: 0, pdfName: signing.protocol };
  const unused = { fussText: null, pdfCallback: null, pdfCallbackBenutzerdaten: null };
  const crypto = { version: 3, zertifikatHandle: handle[0], pin: signing.pin };
  await report({ begun: true });
  return processDocument(release, VALIDATE | SEND | PRINT, { ...print, ...unused }, crypto);
}

function processDocument(release, flags, print, crypto) {
  // Release 44 dropped the transfer handle, which went before the buffers.
  const [slot, ...transfer] = release < 44 ? ["void *,", null] : [""];
  const prototype = `int EricBearbeiteVorgang(const char *, const char *, uint32_t,
    const Print *, const Crypto *, ${slot} void *, void *)`;
  const [code, result, answer] = withBuffers(2, (...buffers) =>
    call(prototype, xml, dataVersion, flags, print, crypto, ...transfer, ...buffers),
  );
  if (!answer) return { ...explained(code), result };
  const [, ticket, , headerError, payloadErrors] = withBuffers(4, (...buffers) =>
    call(
      "int EricGetErrormessagesFromXMLAnswer(const char *, void *, void *, void *, void *)",
      answer,
      ...buffers,
    ),
  );
  return { ...explained(code), result, ticket, headerError, payloadErrors };
}
