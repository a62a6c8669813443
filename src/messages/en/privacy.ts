/** The opening sections of the privacy policy, from which the build picks what is true. */
export const privacy = {
  browsing: {
    title: 'Browsing',
    text: 'No personal information is collected when you read this site or try the AI Safety Dashboard. Like any web server, our host sees your IP address in order to send you the pages.',
  },
  forms: {
    title: 'What the forms send',
    text: 'Each form sends your name, company and email address, with the page, its language and the time. Unless your browser signals Do Not Track or Global Privacy Control, it also says how your visit began: the first page, the site that linked to it, and any campaign tags in that link. Contact Us adds your message. Get My Report adds your result, with the web address that you entered or the answers that you gave.',
    toHubSpot:
      'They go to HubSpot, which stores them for {firm}. Opening Contact Us or the sample report’s form loads that form from HubSpot, which then sees your IP address and the page’s address.',
    toWebhook: 'They go to {host}, which handles forms for {firm}.',
    toInbox: 'They go to {firm}’s own server, and to no third party.',
    toInboxAndOn: 'They go to {firm}’s own server.',
    onByEmail: 'It sends a copy to our mailbox, through our email provider.',
    onToWebhook: 'It passes them to a service that handles enquiries for us.',
    onToHubSpot: 'It passes them to HubSpot, which stores them for us.',
    retention: {
      one: 'Our server erases them after {days} day.',
      other: 'Our server erases them after {days} days.',
    },
  },
  device: {
    title: 'What stays on your device',
    text: 'Your browser keeps a copy of the site for use offline, your answers to the self-assessment, and any form that is waiting to be sent. Once a form has arrived it is replaced by a receipt, which holds the time and a checksum, so that it is not sent twice. Until you close a tab, that tab also keeps what you have typed in our forms, your place and results on the pages you saw, and how your visit began. Reports are made on your device. Clearing this site’s data in your browser removes all of it.',
  },
  tracking: {
    title: 'Cookies and analytics',
    cookies:
      'We set no cookies ourselves. Cookies are used by HubSpot’s form, and only once you open it.',
    noCookies: 'This site uses no cookies.',
    analytics:
      'An analytics service, Plausible, gathers anonymous usage data without cookies: the page, the site or campaign that led you to it, and your kind of browser. Like any server, it sees your IP address. Nothing is sent if your browser signals Do Not Track or Global Privacy Control.',
    noAnalytics: 'It uses no analytics service.',
  },
} as const;
