import { habitsOf } from "./habits";

/** What any business pays once in a while. A company draws each at most once. */
export const oneOffs = habitsOf(`
  fares | card | 1 | 12..48 | Taxi Özdemir
  fares | card | 1 | 14..39 | SumUp *Taxibetrieb Kaya
  fares | card | 1 | 89..340 | EUROWINGS %%%%%%
  fares | card | 1 | 140..520 | LUFTHANSA 220##########
  fares | paypal | 1 | 15..60 | Flix SE
  fares | card | 1 | 9..35 | BOLT.EU/O/26########
  fares | card | 1 | 3..12 | VVS Ticketautomat ####
  fares | card | 1 | 35..130 | OEBB Ticket %%%%%%
  lodging | card | 1 | 89..320 | Motel One Köln-Messe
  lodging | card | 1 | 70..260 | B&B Hotel Kassel-City
  lodging | card | 1 | 95..420 | Hotel at Booking.com
  lodging | card | 1 | 60..180 | Pension Haus Waldblick
  lodging | card | 1 | 120..480 | AIRBNB * HM%%%%%%%%
  lodging | card | 1 | 110..290 | Scandic Museumsufer
  meals | card | 1 | 48..190 | Trattoria Da Peppino
  meals | card | 1 | 35..140 | Zettle_*Mama Linh
  meals | card | 1 | 60..240 | Brauhaus am Stadttor
  meals | card | 1 | 45..160 | Goldener Anker GmbH
  meals | card | 1 | 40..120 | L'Osteria ###
  office | card | 1 | 6..45 | McPaper Fil. ####
  office | transfer | 1 | 40..220 | Büromarkt Böttcher AG | Rechnung 3########
  office | paypal | 1 | 18..60 | Stempelfabrik Nord
  office | card | 1 | 8..50 | Schreibwaren Henning
  smallEquipment | card | 1 | 49..690 | MEDIA MARKT ###
  smallEquipment | paypal | 1 | 90..640 | notebooksbilliger.de AG
  smallEquipment | card | 1 | 60..540 | IKEA ### EINRICHTUNGSHAUS
  smallEquipment | paypal | 1 | 80..420 | Thomann GmbH
  equipment | card | 1 | 1499..3400 | APPLE STORE R###
  equipment | transfer | 1 | 1200..2900 | Cyberport SE | Bestellung %%%%%%%%
  equipment | transfer | 1 | 1600..4200 | Objektform Wiegand GmbH | AB 26-#### Konferenztisch
  literature | card | 1 | 19..70 | Thalia ####
  literature | paypal | 1 | 30..80 | Rheinwerk Verlag GmbH
  literature | card | 1 | 15..55 | Buchhandlung am Markt
  advertising | paypal | 1 | 35..260 | FLYERALARM GmbH
  advertising | card | 1 | 25..120 | VISTAPRINT B.V.
  advertising | transfer | 1 | 180..900 | Wochenblatt Verlag Mitte GmbH | Anzeige KW ## Re. ######
  advertising | transfer | 1 | 300..1400 | Folienwerk Strobel | RE-####
  training | card | 1 | 12..90 | UDEMY ONLINE COURSES
  training | transfer | 1 | 390..1490 | Haufe Akademie GmbH & Co. KG | Rg. 9####### Seminar
  training | paypal | 1 | 90..590 | pretix Tickets
  legal | transfer | 1 | 240..1600 | Rechtsanwälte Voss & Partner mbB | Az. ###/26 Kostennote
  legal | transfer | 1 | 190..800 | Dr. Miriam Albrecht | Re.-Nr. #### Prüfung AGB
  dues | transfer | 1 | 20..60 | Stadtkasse | Kassenzeichen 5########## Gewerbeummeldung
  dues | transfer | 1 | 290 | Bundeskasse DPMA | 30 2026 ### ### Anmeldegebühr Marke
  gifts | card | 1 | 20..49 | Blumen Rosenrot
  gifts | paypal | 1 | 25..49 | Fleurop AG
  gifts | card | 1 | 22..48 | Jacques Wein-Depot ###
  vehicle | card | 1 | 3..24 | APCOA Parkhaus ####
  vehicle | card | 1 | 45..95 | JET-Tankstelle ####
  postage | card | 1 | 5..25 | Hermes PaketShop ######
  postage | card | 1 | 14..60 | UPS*1Z%%%%%%%%%%
  software | card | 1 | 19..120 | PADDLE.NET* CLEANSHOT
  software | card | 1 | 29..99 | FS *sketchtools
  internet | paypal | 1 | 9..40 | INWX GmbH
  subcontractors | transfer | 1 | 250..1900 | {person} | Rechnung 2026-0##
  subcontractors | card | 1 | 40..380 | Fiverr EU
  otherExpenses | transfer | 1 | 80..240 | Schlüsseldienst Rapid | Re ####
  otherExpenses | transfer | 1 | 60..180 | Aktenvernichtung Reiss KG | Beleg ######
`);
