/*
 * Stands in for ERiC in tests. It shares ERiC's calling interface and nothing else: it knows no schema, no tax
 * rule and no server. Compile it with -DRELEASE=43 or 44.
 *
 * In its plug-in folder it reads `validate` or `send` for what to do (a word or a return code, then a buffer's
 * text), appends each call to `calls`, and keeps what reached "ELSTER" in `sent`. Misuse aborts the process.
 */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VALIDATE = 2, SEND = 4, PRINT = 32, CERTIFICATE = 4711, ROOM = 8192, BUFFERS = 16 };
enum { RULES = 610001002, UNKNOWN_VERSION = 610001042, SCHEMA = 610301200, BLOCKED_ID = 610301202 };
enum { BAD_KEYSTORE = 610201016, WRONG_PIN = 610201106, HEADER = 610101210, PAYLOAD = 610101292 };
enum { TIMEOUT = 610101283 };

typedef struct { int open; char text[ROOM]; } Buffer;
typedef struct { uint32_t version, certificate; const char *pin; } Crypto;
typedef struct {
  uint32_t version, preview, duplex;
  const char *pdf_name, *footer;
  void *callback, *user_data;
} Print;

static Buffer buffers[BUFFERS];
static int made, running, certificate_open, answered, crash_at_end;
static char home[ROOM], log_folder[ROOM], pin[ROOM], said[ROOM];

static FILE *open_in(const char *folder, const char *name, const char *mode) {
  char path[2 * ROOM];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return fopen(path, mode);
}

static void append(const char *folder, const char *name, const char *line) {
  FILE *file = open_in(folder, name, "a");
  fprintf(file, "%s\n", line);
  fclose(file);
}

#define REQUIRE(truth) do { if (!(truth)) { append(home, "calls", "MISUSE " #truth); abort(); } } while (0)
#define ENTER() do { REQUIRE(running); append(home, "calls", __func__); } while (0)

static Buffer *checked(Buffer *buffer) {
  REQUIRE(running && buffer >= buffers && buffer < buffers + made && buffer->open);
  return buffer;
}
#define FILL(buffer, ...) snprintf(checked(buffer)->text, ROOM, __VA_ARGS__)

int EricInitialisiere(const char *plugins, const char *logs) {
  strcpy(home, plugins);
  strcpy(log_folder, logs);
  REQUIRE(!running++ && access(logs, W_OK) == 0);
  ENTER();
  return 0;
}

int EricBeende(void) {
  ENTER();
  if (crash_at_end) raise(SIGSEGV);
  for (int index = 0; index < made; index++) REQUIRE(!buffers[index].open);
  REQUIRE(!certificate_open);
  return running = 0;
}

Buffer *EricRueckgabepufferErzeugen(void) {
  REQUIRE(running && made < BUFFERS);
  buffers[made].open = 1;
  return &buffers[made++];
}

const char *EricRueckgabepufferInhalt(Buffer *buffer) { return checked(buffer)->text; }
int EricRueckgabepufferFreigeben(Buffer *buffer) { return checked(buffer)->open = 0; }

int EricHoleFehlerText(int code, Buffer *text) {
  FILL(text, "Erläuterung zu %d", code);
  return 0;
}

int EricVersion(Buffer *versions) {
  ENTER();
  FILL(versions, "<EricVersion><Bibliothek><Name>libeSigner.so</Name><Produktversion>62, 0, 0, 5</Produktversion>"
       "</Bibliothek><Bibliothek><Name>libericapi.so</Name>\n<Produktversion>%d, 2, 4, 0</Produktversion>"
       "</Bibliothek></EricVersion>", RELEASE);
  return 0;
}

/* A "certificate" is a file whose first word is its PIN. */
int EricGetHandleToCertificate(uint32_t *handle, uint32_t *pin_support, const char *path) {
  ENTER();
  FILE *file = fopen(path, "r");
  if (!file || fscanf(file, "%99s", pin) != 1) return BAD_KEYSTORE;
  fclose(file);
  *handle = CERTIFICATE;
  if (pin_support) *pin_support = 0;
  certificate_open = 1;
  return 0;
}

int EricCloseHandleToCertificate(uint32_t handle) {
  ENTER();
  REQUIRE(certificate_open && handle == CERTIFICATE);
  return certificate_open = 0;
}

/* Gives the scripted return code, unless the script is to hang or crash. */
static int follow(const char *script, const char *xml, int sends) {
  char word[32] = "0";
  FILE *file = open_in(home, script, "r");
  if (file) {
    REQUIRE(fscanf(file, "%31s %8191[^\a]", word, said) >= 1);
    fclose(file);
  }
  int code = atoi(word);
  if (sends && (code == 0 || code == TIMEOUT)) append(home, "sent", xml);
  while (!strcmp(word, "hang")) pause();
  if (!strcmp(word, "crash")) raise(SIGSEGV);
  crash_at_end = !strcmp(word, "crashAtEnd");
  return code;
}

int EricBearbeiteVorgang(const char *xml, const char *version, uint32_t flags, const Print *print, const Crypto *crypto,
#if RELEASE < 44
                         uint32_t *transfer,
#endif
                         Buffer *result, Buffer *answer) {
  ENTER();
#if RELEASE < 44
  REQUIRE(!transfer);
#endif
  REQUIRE(checked(result) != checked(answer) && !strncmp(xml, "<?xml", 5));
  int sends = flags & SEND;
  REQUIRE(sends ? flags == (VALIDATE | SEND | PRINT) && print && crypto : flags == VALIDATE && !print && !crypto);

  char type[16], expected[64];
  if (sscanf(version, "ElsterFSE_%15[A-Za-z]", type) != 1 && sscanf(version, "%15[UStVA]_20", type) != 1)
    return UNKNOWN_VERSION;
  snprintf(expected, sizeof expected, "<DatenArt>%s</DatenArt>", type);
  if (!strstr(xml, expected)) return SCHEMA;
  if (strstr(xml, "<HerstellerID>74931<")) return BLOCKED_ID;
  if (sends) {
    REQUIRE(print->version == 4 && !print->preview && !print->duplex && print->pdf_name);
    REQUIRE(!print->footer && !print->callback && !print->user_data);
    REQUIRE(crypto->version == 3 && certificate_open && crypto->certificate == CERTIFICATE);
    if (strcmp(crypto->pin, pin)) return WRONG_PIN;
  }

  int code = answered = follow(sends ? "send" : "validate", xml, sends);
  if (code == RULES) FILL(result, "%s", said);
  if (code == SCHEMA) append(log_folder, "eric.log", said);
  if (sends && (code == 0 || code == HEADER || code == PAYLOAD)) FILL(answer, "<Elster/>");
  if (sends && code == 0) {
    FILE *pdf = fopen(print->pdf_name, "w");
    fputs("%PDF-1.4 protocol of the stand-in", pdf);
    fclose(pdf);
  }
  return code;
}

int EricGetErrormessagesFromXMLAnswer(const char *xml, Buffer *ticket, Buffer *code, Buffer *text, Buffer *errors) {
  ENTER();
  REQUIRE(!strcmp(xml, "<Elster/>"));
  /* A refusal has a ticket too, so a ticket alone proves nothing. */
  FILL(ticket, "et%030d", getpid());
  FILL(code, "%d", answered == HEADER);
  FILL(text, "%s", answered == HEADER ? said : "Daten wurden erfolgreich angenommen.");
  if (answered == PAYLOAD)
    FILL(errors, "<EricGetErrormessagesFromXMLAnswer><Fehler><Code>1</Code><Meldung>%.4000s</Meldung></Fehler>"
         "</EricGetErrormessagesFromXMLAnswer>", said);
  return 0;
}
