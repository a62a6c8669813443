import type { Translation } from '../wording.ts';

export const privacy: Translation<'privacy'> = {
  browsing: {
    title: 'Besuch der Website',
    text: 'Wenn Sie diese Website lesen oder das Dashboard für KI-Sicherheit ausprobieren, werden keine Personendaten erhoben. Wie jeder Webserver sieht unser Hosting-Anbieter Ihre IP-Adresse, um Ihnen die Seiten zu senden.',
  },
  forms: {
    title: 'Was die Formulare übermitteln',
    text: 'Jedes Formular übermittelt Ihren Namen, Ihre Firma und Ihre E-Mail-Adresse sowie die Seite, deren Sprache und die Uhrzeit. Sofern Ihr Browser nicht Do Not Track oder Global Privacy Control signalisiert, gibt es auch an, wie Ihr Besuch begann: die erste Seite, die verweisende Website und allfällige Kampagnenparameter in jenem Link. Bei «Kontakt» kommt Ihre Nachricht hinzu. Bei «Bericht anfordern» kommt Ihr Ergebnis hinzu, mit der eingegebenen Webadresse oder Ihren Antworten.',
    toHubSpot:
      'Die Angaben gehen an HubSpot und werden dort für {firm} gespeichert. Wenn Sie «Kontakt» oder das Formular für den Musterbericht öffnen, wird dieses von HubSpot geladen. HubSpot sieht dann Ihre IP-Adresse und die Adresse der Seite.',
    toWebhook: 'Die Angaben gehen an {host}, wo die Formulare für {firm} bearbeitet werden.',
    toInbox: 'Die Angaben gehen an den eigenen Server von {firm} und nicht an Dritte.',
    toInboxAndOn: 'Die Angaben gehen an den eigenen Server von {firm}.',
    onByEmail: 'Er sendet über unseren E-Mail-Anbieter eine Kopie an unser Postfach.',
    onToWebhook: 'Er leitet sie an einen Dienst weiter, der Anfragen für uns bearbeitet.',
    onToHubSpot: 'Er leitet sie an HubSpot weiter, wo sie für uns gespeichert werden.',
    retention: {
      one: 'Unser Server löscht sie nach {days} Tag.',
      other: 'Unser Server löscht sie nach {days} Tagen.',
    },
  },
  device: {
    title: 'Was auf Ihrem Gerät bleibt',
    text: 'Ihr Browser speichert eine Kopie der Website für die Offline-Nutzung, Ihre Antworten im Selbstcheck und jedes Formular, das auf den Versand wartet. Ist ein Formular angekommen, wird es durch eine Quittung mit Uhrzeit und Prüfsumme ersetzt, damit es nicht zweimal gesendet wird. Bis Sie einen Tab schliessen, speichert dieser zudem Ihre Eingaben in unseren Formularen, Ihre Position und Ergebnisse auf den besuchten Seiten und wie Ihr Besuch begann. Berichte werden auf Ihrem Gerät erstellt. Wenn Sie die Daten dieser Website im Browser löschen, wird all dies entfernt.',
  },
  tracking: {
    title: 'Cookies und Statistik',
    cookies:
      'Wir selbst setzen keine Cookies. Das Formular von HubSpot verwendet Cookies, aber erst, wenn Sie es öffnen.',
    noCookies: 'Diese Website verwendet keine Cookies.',
    analytics:
      'Der Analysedienst Plausible erhebt ohne Cookies anonyme Nutzungsdaten: die Seite, die Website oder Kampagne, die Sie dorthin geführt hat, und Ihren Browsertyp. Wie jeder Server sieht er Ihre IP-Adresse. Signalisiert Ihr Browser Do Not Track oder Global Privacy Control, wird nichts übermittelt.',
    noAnalytics: 'Es kommt kein Analysedienst zum Einsatz.',
  },
};
